"""Why the site turns a request down. Each kind has a status of its own over HTTP."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordhall.errors import BadInput, WordhallError


class Unauthenticated(WordhallError):
    code = "unauthenticated"


class Forbidden(WordhallError):
    code = "forbidden"


class NotFound(WordhallError):
    code = "not_found"


class Conflict(WordhallError):
    """A change that what is stored does not allow. Nothing was changed."""

    code = "conflict"


class Unavailable(WordhallError):
    """The request may work in a moment."""

    code = "unavailable"


class TooManyTries(WordhallError):
    code = "too_many_tries"


class OverLimit(WordhallError):
    """The same request may work after so many `seconds`."""

    code = "too_many_requests"

    @property
    def seconds(self) -> int:
        return int(self.message.data.values["seconds"])


class Abandoned(WordhallError):
    """The caller has gone, so their work was stopped. Nobody reads this refusal."""

    code = "abandoned"

    def __init__(self) -> None:
        super().__init__("The work was stopped before it was done. Try again.")


class ServerFault(WordhallError):
    code = "server_error"


@contextmanager
def as_bad_input(code: str) -> Iterator[None]:
    """What is not found is its sender's mistake, where a game's options name it."""
    try:
        yield
    except NotFound as error:
        raise BadInput(error.message, code=code, for_player=error.for_player) from None

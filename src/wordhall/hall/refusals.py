"""Why the hall turns a request down."""

from wordhall.errors import BadInput, WordhallError, quote
from wordhall.store.database import Conflict as Conflict
from wordhall.store.database import Unavailable as Unavailable


class Unauthenticated(WordhallError):
    code = "unauthenticated"


class Forbidden(WordhallError):
    code = "forbidden"


class NotFound(WordhallError):
    code = "not_found"


class TooManyTries(WordhallError):
    code = "too_many_tries"


class OverLimit(WordhallError):
    """The same request may work after `retry_after` seconds."""

    code = "too_many_requests"

    def __init__(self, message: str, retry_after: int, *, code: str | None = None) -> None:
        super().__init__(message, code=code)
        self.retry_after = retry_after


def no_such(
    noun: str, name: str, kind: type[WordhallError] = NotFound, **more: str
) -> WordhallError:
    """A player knows a list or a deck by its title, and not by the name that a request gave."""
    plain = f"That {noun} has been deleted, or is no longer shared."
    return kind(f"There is no {noun} {quote(name)}.", for_player=plain, **more)


class DamagedGame(WordhallError):
    code = "damaged_game"

    def __init__(self) -> None:
        super().__init__("This game's record is damaged. The site's administrator has been told.")


def no_seat() -> Forbidden:
    return Forbidden("You have no seat in this game.", code="not_your_seat")


def stale_version(latest: int, given: int) -> Conflict:
    message = f"The game has moved on: it is at version {latest}, not {given}."
    return Conflict(message, code="stale_version")


def key_reused() -> BadInput:
    return BadInput("That Idempotency-Key was used for another move.", code="key_reused")


def not_classmates() -> Forbidden:
    return Forbidden("Pupils play only with their own class.", code="not_classmates")

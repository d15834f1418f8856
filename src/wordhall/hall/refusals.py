"""Why the hall turns a request down."""

from wordhall.errors import WordhallError
from wordhall.store.database import Conflict, Unavailable

__all__ = [
    "Conflict",
    "Forbidden",
    "NotFound",
    "OverLimit",
    "TooManyTries",
    "Unauthenticated",
    "Unavailable",
]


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

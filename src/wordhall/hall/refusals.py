"""Why the hall turns a request down."""

from wordhall.errors import WordhallError
from wordhall.store.database import Conflict, Unavailable

__all__ = [
    "Conflict",
    "Forbidden",
    "NotFound",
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

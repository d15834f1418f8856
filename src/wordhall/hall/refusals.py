"""Why the hall turns a request down."""

from wordhall.errors import WordhallError
from wordhall.store.database import Unavailable

__all__ = ["Conflict", "Forbidden", "NotFound", "Unauthenticated", "Unavailable"]


class Unauthenticated(WordhallError):
    code = "unauthenticated"


class Forbidden(WordhallError):
    code = "forbidden"


class NotFound(WordhallError):
    code = "not_found"


class Conflict(WordhallError):
    code = "conflict"

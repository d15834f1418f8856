"""Names that cannot be guessed."""

import hashlib
import re
import secrets
from typing import NamedTuple

_ID = re.compile(r"[0-9a-f]{24}")


def new_id() -> str:
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return f"wh_{secrets.token_urlsafe(32)}"


def digest(text: str) -> str:
    """A fast hash will do for tokens: they are too random to be found by trying."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


class RequestKey(NamedTuple):
    """The hashes of an `Idempotency-Key` and of what was asked with it, which tell a repeat."""

    key: str | None = None
    hash: str | None = None

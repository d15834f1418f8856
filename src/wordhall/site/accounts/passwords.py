"""What a password may be, and hashing passwords."""

import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from wordhall.errors import BadInput

PASSWORD_LENGTHS = range(8, 201)

# Argon2id at 19 MB, two at a time: a whole class can sign in at once on a small machine.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_hashing = threading.Semaphore(2)


def hash_password(password: str) -> str:
    if len(password) not in PASSWORD_LENGTHS:
        raise BadInput(
            "A password has {least} to {most} characters.",
            code="bad_password",
            field="password",
            least=PASSWORD_LENGTHS[0],
            most=PASSWORD_LENGTHS[-1],
        )
    with _hashing:
        return _hasher.hash(_encode(password))


def is_password(password: str, stored: str | None) -> bool:
    """It takes as long where there is no account, so that the time gives no name away."""
    against = stored or _decoy()
    try:
        with _hashing:
            return _hasher.verify(against, _encode(password)) and stored is not None
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return hash_password("no account has this")


def _encode(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")

"""Codes that a child can copy from a card."""

import re
import secrets
import unicodedata

# Without those that look alike: 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, U and V.
_CHARACTERS = "ACDEFGHJKMNPQRTWXY34679"
JOINING_PARTS, LOGIN_PARTS = 2, 3


def new_code(parts: int) -> str:
    return "-".join("".join(secrets.choice(_CHARACTERS) for _ in range(4)) for _ in range(parts))


def read_code(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    bare = re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", typed[:100]).upper())
    return bare if bare.isdecimal() and len(bare) == 6 else "-".join(re.findall(".{1,4}", bare))

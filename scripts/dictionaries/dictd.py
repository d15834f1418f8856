"""The format of Debian's FreeDict packages: one text, and an index of places in it."""

import gzip
import string
from collections.abc import Iterator
from pathlib import Path

DICTD = Path("/usr/share/dictd")

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def articles_in(name: str) -> Iterator[list[str]]:
    """The lines of each, in the order of the text."""
    content = gzip.decompress((DICTD / f"{name}.dict.dz").read_bytes())
    rows = (it.split("\t") for it in (DICTD / f"{name}.index").read_text("utf-8").splitlines())
    places = {(_number(it[1]), _number(it[2])) for it in rows if not it[0].startswith("00database")}
    for start, length in sorted(places):
        yield content[start : start + length].decode().splitlines()


def _number(digits: str) -> int:
    return sum(_DIGITS.index(it) * 64**place for place, it in enumerate(reversed(digits)))

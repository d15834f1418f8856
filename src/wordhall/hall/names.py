"""What a name may be."""

import unicodedata

from wordhall.errors import BadInput

NAME_LENGTHS = range(1, 31)


def clean_name(given: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", given).split())
    if len(name) not in NAME_LENGTHS or not name.isprintable():
        message = f"A name has 1 to {NAME_LENGTHS[-1]} characters, all of them visible."
        raise BadInput(message, code="bad_name", field="name")
    return name


def name_key(name: str) -> str:
    """Names that differ only in letter case or spacing are one name."""
    return clean_name(name).casefold()

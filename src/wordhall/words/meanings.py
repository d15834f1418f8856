"""Short definitions of English words, from WordNet. `scripts/build_meanings.py` makes the file."""

import re
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from wordhall.words.tiles import ENGLISH, NotATile

CREDIT = "WordNet 3.0, © 2006 Princeton University"

_ARCHIVE = Path(__file__).parent / "data" / "meanings.zip"


@dataclass(frozen=True)
class Meaning:
    """What a word means as one part of speech. `headword` is its base form: "goose" for "geese"."""

    headword: str
    part_of_speech: str
    definitions: tuple[str, ...]


def meanings_of(text: str) -> list[Meaning]:
    """The commonest first; none for an unknown word. Nothing stays in memory between calls."""
    try:
        word = ENGLISH.write(ENGLISH.spell(text.strip()))
        with ZipFile(_ARCHIVE) as archive:
            rows = archive.read(f"{word[:2]}.tsv").decode()
    except (NotATile, KeyError):
        return []
    found = (row.split("\t") for row in re.findall(rf"^{word}\t(.*)", rows, re.MULTILINE))
    return [Meaning(headword, part, tuple(definitions)) for headword, part, *definitions in found]

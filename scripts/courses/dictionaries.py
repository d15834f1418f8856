"""Debian's dictionaries, each read as the pairs of a foreign word and an English gloss."""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from scripts.dictionaries.dictd import DICTD, articles_in
from scripts.dictionaries.edict import EDICT, edict_lines
from wordhall.words.files.tables.marks import without_article
from wordhall.words.kana import hiragana

APERTIUM = Path("/usr/share/apertium/apertium-eng-spa")
NEEDED = {
    "edict": EDICT,
    "dict-freedict-eng-jpn": DICTD / "freedict-eng-jpn.index",
    "dict-freedict-eng-spa": DICTD / "freedict-eng-spa.index",
    "dict-freedict-spa-eng": DICTD / "freedict-spa-eng.index",
    "apertium-eng-spa": APERTIUM,
    "lttoolbox-dev": Path("/usr/bin/lt-print"),
}
"""Each Debian package, and a file that shows it to be installed."""

Pairs = set[tuple[str, str]]

_ASIDE = re.compile(r"\([^()]*\)|\{[^{}]*\}")


def plain(text: str, language: str) -> str:
    """As words are compared: with no aside, article, capital or mark. FreeDict drops spaces."""
    count = 1
    while count:
        text, count = _ASIDE.subn("", text)
    return re.sub(r"\W", "", hiragana(without_article(text.strip(), language).lower()))


@cache
def edict_entries() -> dict[tuple[str, str], list[str]]:
    """The glosses of each word and reading. A word may also be written as its reading."""
    entries: dict[tuple[str, str], list[str]] = defaultdict(list)
    for written, read, glosses in edict_lines():
        word, reading = plain(written, "ja"), plain(read or written, "ja")
        for spelling in {word, reading}:
            entries[spelling, reading] += glosses.split("/")
    return dict(entries)


@cache
def freedict(source: str, target: str) -> Pairs:
    """In the order of its name. Numbered lines hold translations, and so does the first."""
    codes = {"en": "eng", "es": "spa", "ja": "jpn"}
    pairs = set()
    for head, *lines in articles_in(f"freedict-{codes[source]}-{codes[target]}"):
        word = plain(head.partition(" /")[0].partition(" <")[0], source)
        for each in (*lines[:1], *(it for it in lines if it[:1].isdigit())):
            translations = re.sub(r"\d+\.", "", each).split(",")
            pairs |= {(word, plain(it, target)) for it in translations}
    return pairs


@cache
def apertium(direction: str) -> Pairs:
    """The stems that its transducer pairs, such as those of `gato<n>` and `cat<n>`."""
    command = ["lt-print", "-H", str(APERTIUM / f"{direction}.autobil.bin")]
    printed = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    arcs = defaultdict(list)
    # The later sections are patterns for numbers.
    for line in printed.partition("\n--\n")[0].splitlines():
        if len(cells := line.split("\t")) > 3:
            read, written = ("" if it in ("@0@", "@_SPACE_@") else it for it in cells[2:4])
            arcs[cells[0]].append((cells[1], read, written))

    def stems(path: tuple[str, ...], source: str, target: str) -> Iterator[tuple[str, str]]:
        if "<" in source and "<" in target:
            yield plain(source.partition("<")[0], ""), plain(target.partition("<")[0], "")
            return
        for state, read, written in arcs[path[-1]]:
            if state not in path:
                yield from stems((*path, state), source + read, target + written)

    return set(stems(("0",), "", ""))

"""The built-in tile sets, and tiles derived from the letters of any other list."""

import hashlib
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.words.tiles import ENGLISH, MAX_TILES, TileSet, is_letter, script_of

DERIVED = "derived"
"""In place of a set's name: make the tiles from the list's own letters."""

_POUCH_SIZE = 98
_HIGHEST_VALUE = 10
# Stress marks, and the vowel points that Hebrew and Arabic mostly leave out.
_OPTIONAL_MARK = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u3099\u309a]")


def _tiles(language: str, table: str) -> TileSet:
    """From "letter count value" entries between commas."""
    letters, counts, values = zip(*map(str.split, table.split(",")), strict=True)
    return TileSet(language, letters, tuple(map(int, counts)), tuple(map(int, values)))


TILE_SETS: dict[str, TileSet] = {
    "en": ENGLISH,
    "es": _tiles(
        "es",
        """a 12 1, b 2 3, c 4 3, ch 1 5, d 5 2, e 12 1, f 1 4, g 2 2, h 2 4, i 6 1, j 1 8, l 4 1,
        ll 1 8, m 2 3, n 5 1, ñ 1 8, o 9 1, p 2 3, q 1 5, r 5 1, rr 1 8, s 6 1, t 4 1, u 5 1,
        v 1 4, x 1 8, y 1 4, z 1 10""",
    ),
    "fr": _tiles(
        "fr",
        """a 9 1, b 2 3, c 2 3, d 3 2, e 15 1, f 2 4, g 2 2, h 2 4, i 8 1, j 1 8, k 1 10, l 5 1,
        m 3 2, n 6 1, o 6 1, p 2 3, q 1 8, r 6 1, s 6 1, t 6 1, u 6 1, v 2 4, w 1 10, x 1 10,
        y 1 10, z 1 10""",
    ),
    "de": _tiles(
        "de",
        """a 5 1, ä 1 6, b 2 3, c 2 4, d 4 1, e 15 1, f 2 4, g 3 2, h 4 2, i 6 1, j 1 6, k 2 4,
        l 3 2, m 4 3, n 9 1, o 3 2, ö 1 8, p 1 4, q 1 10, r 6 1, s 7 1, t 6 1, u 6 1, ü 1 6,
        v 1 6, w 1 3, x 1 8, y 1 10, z 1 3""",
    ),
    "nl": _tiles(
        "nl",
        """a 6 1, b 2 3, c 2 5, d 5 2, e 18 1, f 2 4, g 3 3, h 2 4, i 4 1, j 2 4, k 3 3, l 3 3,
        m 3 3, n 10 1, o 6 1, p 2 3, q 1 10, r 5 2, s 5 2, t 5 2, u 3 4, v 2 4, w 2 5, x 1 8,
        y 1 8, z 2 4""",
    ),
    "pl": _tiles(
        "pl",
        """a 9 1, ą 1 5, b 2 3, c 3 2, ć 1 6, d 3 2, e 7 1, ę 1 5, f 1 5, g 2 3, h 2 3, i 8 1,
        j 2 3, k 3 2, l 3 2, ł 2 3, m 3 2, n 5 1, ń 1 7, o 6 1, ó 1 5, p 3 2, r 4 1, s 4 1,
        ś 1 5, t 3 2, u 2 3, w 4 1, y 4 2, z 5 1, ź 1 9, ż 1 5""",
    ),
}
_TITLES = {
    "en": Message("English", code="tiles_en"),
    "es": Message("Spanish", code="tiles_es"),
    "fr": Message("French", code="tiles_fr"),
    "de": Message("German", code="tiles_de"),
    "nl": Message("Dutch", code="tiles_nl"),
    "pl": Message("Polish", code="tiles_pl"),
}


def tile_set_named(name: str) -> TileSet:
    """A built-in set, by its language's code or English name."""
    for code, title in _TITLES.items():
        if name.strip().lower() in (code, title.lower()):
            return TILE_SETS[code]
    choices = [Message("{name} ({title})", name=code, title=it) for code, it in _TITLES.items()]
    raise BadInput(
        "There is no tile set {name:quoted}. Choose from {choices}.",
        field="tiles",
        name=name,
        choices=choices,
    )


def name_of(tiles: TileSet) -> str:
    """A name for programs, which is the same for equal sets and never changes."""
    if TILE_SETS.get(tiles.language) == tiles:
        return tiles.language
    content = " ".join(map(str, (*tiles.letters, *tiles.counts, *tiles.values)))
    return f"{tiles.language}-{hashlib.sha256(content.encode()).hexdigest()[:8]}"


def title_of(tiles: TileSet) -> Message:
    """A name for people."""
    built_in = TILE_SETS.get(tiles.language)
    if built_in and built_in.letters == tiles.letters:
        return _TITLES[tiles.language]
    first, last = tiles.letters[0].upper(), tiles.letters[-1].upper()
    return Message(
        "{count} letters, {first} to {last}",
        code="derived_tiles",
        count=len(tiles.letters),
        first=first,
        last=last,
    )


def derive_tiles(words: Iterable[str], language: str = "und") -> TileSet:
    """Tiles for the words' most frequent letters: the rarer one is, the fewer and the dearer."""
    uses = _without_strays(_letter_uses(words))
    letters = sorted(sorted(uses, key=lambda letter: (-uses[letter], letter))[:MAX_TILES])
    if not letters:
        raise BadInput("There are no letters to make tiles from.")
    frequencies = [uses[letter] for letter in letters]
    values = (_value(max(frequencies) / each) for each in frequencies)
    return TileSet(language, tuple(letters), _counts(frequencies), tuple(values))


def _letter_uses(words: Iterable[str]) -> Counter[str]:
    written: Counter[str] = Counter()
    remaining = iter(words)
    while batch := list(islice(remaining, 10_000)):
        written.update(unicodedata.normalize("NFC", "\n".join(batch)))
    if written["İ"] or written["ı"]:
        written["ı"] += written.pop("I", 0)  # Turkish
    uses: Counter[str] = Counter()
    for character, count in written.items():
        for letter in _tile_letters(character):
            uses[letter] += count
    return +uses


def _tile_letters(character: str) -> list[str]:
    """Greek tiles have no accents, and a Korean syllable is two or three letters."""
    plain = character.lower().replace("ς", "σ")
    if script_of(character) in ("GREEK", "HANGUL"):
        plain = unicodedata.normalize("NFD", plain)
    return [each for each in plain if is_letter(each) and not _OPTIONAL_MARK.match(each)]


def _without_strays(uses: Counter[str]) -> Counter[str]:
    """Borrowed words bring another script, or a rare accent, that should take no room."""
    total = uses.total()
    scripts: Counter[str] = Counter()
    for letter, count in uses.items():
        scripts[script_of(letter)] += count
    kept: Counter[str] = Counter()
    for letter, count in uses.items():
        base = unicodedata.normalize("NFD", letter)[0]
        if 30 * scripts[script_of(letter)] < total:
            continue
        kept[base if base in uses and 5000 * count < total else letter] += count
    return kept


def _counts(frequencies: list[int]) -> tuple[int, ...]:
    """One of each; then every further tile goes to the letter that is shortest of its share."""
    counts = [1] * len(frequencies)
    for _ in range(_POUCH_SIZE - len(counts)):
        neediest = max(range(len(counts)), key=lambda at: frequencies[at] / (counts[at] + 0.5))
        counts[neediest] += 1
    return tuple(counts)


def _value(times_rarer: float) -> int:
    """As in English, a letter 50 times rarer than the most frequent is worth 8."""
    return max(1, min(_HIGHEST_VALUE, round(1.15 * math.sqrt(times_rarer) - 0.4)))

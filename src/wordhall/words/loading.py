"""Getting a word list: the built-in one, a file's, or some words'.

The readers are imported only when they are needed, which keeps them out of a warm start.
"""

import hashlib
import io
import warnings
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordhall.words.cache import Built, cached
from wordhall.words.commonness import Commonness, rank_by_use
from wordhall.words.files import LARGEST_LIST, FilePath, open_file, read_up_to
from wordhall.words.tiles import ENGLISH, NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

if TYPE_CHECKING:
    from wordhall.words.reading import Reading

_SAMPLE_WORDS = 4000
_BUILT_IN = Path(__file__).parent / "data" / "english.tsv.gz"


class SkippedWordsWarning(UserWarning):
    """Some entries of a word list were left out."""


@cache
def built_in_words() -> WordList:
    """The English list that ships with Wordhall."""
    packed = _BUILT_IN.read_bytes()

    def build() -> Built:
        lines = zlib.decompress(packed, wbits=31).decode().splitlines()
        return WordList.build(ENGLISH, {ENGLISH.spell(row[:-2]): int(row[-1]) for row in lines}), ""

    return cached(_key(packed, ENGLISH), ENGLISH, build)[0]


def load_words(
    path: FilePath, tiles: TileSet | str | None = None, encoding: str | None = None
) -> WordList:
    """The list in a file. What it skips or guesses is reported in a `SkippedWordsWarning`.

    `tiles` is a set, a built-in set's name or "derived"; without it they are told from the words.
    """
    with open_file(path) as stream:
        data = read_up_to(stream, LARGEST_LIST)

        def build() -> Built:
            from wordhall.words.list_file import read_word_file

            return _build(read_word_file(io.BytesIO(data), tiles, encoding))

        given = tiles if isinstance(tiles, TileSet) else None
        words, warning = cached(_key(data, tiles, encoding), given, build)
    if warning:
        warnings.warn(f"{path}: {warning}", SkippedWordsWarning, stacklevel=2)
    return words


def make_words(words: Iterable[str], tiles: TileSet | str | None = None) -> WordList:
    """A list of the given words, with tiles and warnings as in `load_words`."""
    from wordhall.words.list_text import check_word_count
    from wordhall.words.reading import Reading
    from wordhall.words.tile_choice import choice_doubts, choose_tiles

    given = []
    for word in words:
        given.append(word.strip())
        check_word_count(len(given))
    chosen = choose_tiles(tiles, given[:: len(given) // _SAMPLE_WORDS + 1], given)
    reading = Reading(chosen, doubts=choice_doubts(tiles, chosen))
    for number, word in enumerate(given, 1):
        if word:
            reading.add(number, word)
    reading.require_words()
    word_list, warning = _build(reading)
    if warning:
        warnings.warn(warning, SkippedWordsWarning, stacklevel=2)
    return word_list


def _key(data: bytes, tiles: TileSet | str | None, encoding: str | None = None) -> str:
    digest = hashlib.sha256(data)
    spelled_in = (tiles.language, tiles.letters) if isinstance(tiles, TileSet) else tiles
    digest.update(ascii((spelled_in, encoding)).encode())
    return digest.hexdigest()[:32]


def _build(reading: "Reading") -> Built:
    warning = " ".join([*reading.doubts, _summary(reading)]).strip()
    return WordList.build(reading.tiles, with_commonness(reading)), warning


def _summary(reading: "Reading") -> str:
    if not reading.skipped:
        return ""
    count = len(reading.skipped)
    examples = "; ".join(f"line {each.line}: {each.reason}" for each in reading.skipped[:3])
    more = "; …" if count > 3 else ""
    return f"Skipped {count:,} {'entry' if count == 1 else 'entries'} ({examples}{more})."


def with_commonness(reading: "Reading") -> dict[Spelling, int]:
    """As the file states it; else from its counts; else by `default_commonness`."""
    if 2 * sum(map(bool, reading.uses.values())) > len(reading.uses):
        levels = rank_by_use(reading.uses)
    else:
        default = map(default_commonness(reading.tiles), reading.uses)
        levels = dict(zip(reading.uses, default, strict=True))
    levels.update(reading.levels)
    return levels


def default_commonness(tiles: TileSet) -> Callable[[Spelling], int]:
    """An English word is as common as the built-in list says. In other languages all are common."""
    if tiles.language == "en":
        return lambda word: _english_commonness(word, tiles)
    common = int(Commonness.COMMON)
    return lambda _: common


def _english_commonness(word: Spelling, tiles: TileSet) -> int:
    try:
        spelling = word if tiles.letters == ENGLISH.letters else ENGLISH.spell(tiles.write(word))
    except NotATile:
        return Commonness.OBSCURE
    return built_in_words().graph.commonness(spelling) or Commonness.OBSCURE

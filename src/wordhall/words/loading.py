"""Getting a word list: the built-in one, a file's, or some words'."""

import hashlib
import io
import warnings
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wordhall.words.cache import Built, cached
from wordhall.words.commonness import Commonness, rank_by_use
from wordhall.words.files import FilePath, open_file, read_up_to
from wordhall.words.list_file import LARGEST_FILE, Reading, read_word_file
from wordhall.words.tiles import ENGLISH, NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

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


def load_words(path: FilePath, tiles: TileSet = ENGLISH) -> WordList:
    """The list in a file. Entries that it skips are reported in a `SkippedWordsWarning`."""
    with open_file(path) as stream:
        data = read_up_to(stream, LARGEST_FILE)
        words, warning = cached(
            _key(data, tiles), tiles, lambda: _build(read_word_file(io.BytesIO(data), tiles))
        )
    if warning:
        warnings.warn(f"{path}: {warning}", SkippedWordsWarning, stacklevel=2)
    return words


def make_words(words: Iterable[str], tiles: TileSet = ENGLISH) -> WordList:
    """A list of the given words. Those that it skips are reported in a `SkippedWordsWarning`."""
    reading = Reading(tiles)
    for number, word in enumerate(words, 1):
        if word.strip():
            reading.add(number, word.strip())
    reading.require_words()
    word_list, warning = _build(reading)
    if warning:
        warnings.warn(warning, SkippedWordsWarning, stacklevel=2)
    return word_list


def _key(data: bytes, tiles: TileSet) -> str:
    digest = hashlib.sha256(data)
    digest.update(" ".join((tiles.language, *tiles.letters)).encode())
    return digest.hexdigest()[:32]


def _build(reading: Reading) -> Built:
    warning = " ".join([*reading.doubts, _summary(reading)]).strip()
    return WordList.build(reading.tiles, with_commonness(reading)), warning


def _summary(reading: Reading) -> str:
    if not reading.skipped:
        return ""
    count = len(reading.skipped)
    examples = "; ".join(f"line {each.line}: {each.reason}" for each in reading.skipped[:3])
    more = "; …" if count > 3 else ""
    return f"Skipped {count:,} {'entry' if count == 1 else 'entries'} ({examples}{more})."


def with_commonness(reading: Reading) -> dict[Spelling, int]:
    """From the file's counts; else from the built-in list, for English; else all are common."""
    if 2 * sum(map(bool, reading.uses.values())) > len(reading.uses):
        return rank_by_use(reading.uses)
    if reading.tiles.language != "en":
        return dict.fromkeys(reading.uses, Commonness.COMMON)
    return {word: _english_commonness(word, reading.tiles) for word in reading.uses}


def _english_commonness(word: Spelling, tiles: TileSet) -> int:
    try:
        spelling = word if tiles.letters == ENGLISH.letters else ENGLISH.spell(tiles.write(word))
    except NotATile:
        return Commonness.OBSCURE
    return built_in_words().graph.commonness(spelling) or Commonness.OBSCURE

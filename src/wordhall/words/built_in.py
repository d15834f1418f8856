"""The English list that ships with Wordhall, which also says how common English words are."""

import copyreg
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from wordhall.words.cache import Built, cached, key_of
from wordhall.words.commonness import Commonness
from wordhall.words.tiles import ENGLISH, NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

_FILE = Path(__file__).parent / "data" / "english.tsv.gz"


@cache
def built_in_words() -> WordList:
    packed = _FILE.read_bytes()

    def build() -> Built:
        lines = zlib.decompress(packed, wbits=31).decode().splitlines()
        return WordList.build(ENGLISH, {ENGLISH.spell(row[:-2]): int(row[-1]) for row in lines}), ""

    return cached(key_of(packed, ENGLISH), ENGLISH, build)[0]


def _reduced(words: WordList) -> tuple[Any, ...]:
    """Every process has the built-in list, so a pickle only names it."""
    return (built_in_words, ()) if words is built_in_words() else words.__reduce__()


copyreg.pickle(WordList, _reduced)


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

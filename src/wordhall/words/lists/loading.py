"""Getting a word list from a file, or from some words.

The readers are imported only when they are needed, which keeps them out of a warm start.
"""

import io
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordhall.words.cache import Built, cached, key_of
from wordhall.words.files.streams import LARGEST_LIST, FilePath, open_file, read_up_to
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

if TYPE_CHECKING:
    from wordhall.words.lists.parsed import ParsedList


class SkippedWordsWarning(UserWarning):
    """Some entries of a word list were left out."""


def load_words(
    path: FilePath, tiles: TileSet | str | None = None, encoding: str | None = None
) -> WordList:
    """The list in a file. What it skips or guesses is reported in a `SkippedWordsWarning`.

    `tiles` is a set, a built-in set's name or "derived"; without it they are told from the words.
    """
    with open_file(path) as stream:
        data = read_up_to(stream, LARGEST_LIST)

        def build() -> Built:
            from wordhall.words.lists.reader import read_word_file

            return _build(read_word_file(io.BytesIO(data), tiles, encoding))

        given = tiles if isinstance(tiles, TileSet) else None
        words, warning = cached(key_of(data, tiles, encoding), given, build)
    if warning:
        warnings.warn(f"{path}: {warning}", SkippedWordsWarning, stacklevel=2)
    return words


def make_words(words: Iterable[str], tiles: TileSet | str | None = None) -> WordList:
    """A list of the given words, with tiles and warnings as in `load_words`."""
    from wordhall.words.lists.batches import LIMITS
    from wordhall.words.lists.parsed import ParsedList
    from wordhall.words.lists.tile_choice import SAMPLE_WORDS, choice_notes, choose_tiles

    given = []
    for word in words:
        given.append(word.strip())
        LIMITS.check(len(given))
    chosen = choose_tiles(tiles, given[:: len(given) // SAMPLE_WORDS + 1], given)
    parsed = ParsedList(chosen, notes=choice_notes(tiles, chosen, ()))
    for number, word in enumerate(given, 1):
        if word:
            parsed.add(number, word)
    parsed.require_words()
    word_list, warning = _build(parsed)
    if warning:
        warnings.warn(warning, SkippedWordsWarning, stacklevel=2)
    return word_list


def _build(parsed: "ParsedList") -> Built:
    warning = " ".join([*parsed.notes, _summary(parsed)]).strip()
    return parsed.word_list(), warning


def _summary(parsed: "ParsedList") -> str:
    if not parsed.skipped:
        return ""
    count = len(parsed.skipped)
    examples = "; ".join(f"line {each.line}: {each.reason}" for each in parsed.skipped[:3])
    more = "; …" if count > 3 else ""
    return f"Skipped {count:,} {'entry' if count == 1 else 'entries'} ({examples}{more})."

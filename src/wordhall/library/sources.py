"""The `words` and `values` arguments that the library's functions share."""

from collections.abc import Iterable, Mapping
from os import PathLike

from wordhall.games.context import LocalShelf
from wordhall.words.files import FilePath
from wordhall.words.loading import built_in_words, load_words, make_words
from wordhall.words.values_file import load_values
from wordhall.words.word_list import WordList

WordSource = WordList | FilePath | Iterable[str] | None
"""A loaded list, a file's path, some words, or None for the built-in list."""

ValueSource = Mapping[str, int] | FilePath | None
"""A value for each letter, the path of a `letter-values.json`, or None for the defaults."""


def word_list(words: WordSource = None) -> WordList:
    """The built-in list, a file's, or some words', loaded once to serve many games."""
    if words is None:
        return built_in_words()
    if isinstance(words, WordList):
        return words
    return load_words(words) if isinstance(words, str | PathLike) else make_words(words)


def shelf_of(words: WordSource, values: ValueSource) -> LocalShelf:
    loaded = word_list(words)
    if values is None:
        return LocalShelf(loaded, loaded.tiles)
    if isinstance(values, Mapping):
        return LocalShelf(loaded, loaded.tiles.with_values(values))
    return LocalShelf(loaded, load_values(values, loaded.tiles))

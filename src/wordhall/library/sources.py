"""The `words` and `values` arguments that the library's functions share."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from os import PathLike, path

from wordhall.errors import BadInput
from wordhall.games.context import LocalWordStore
from wordhall.words.built_in import built_in_words
from wordhall.words.files.letter_values import load_values
from wordhall.words.files.streams import FilePath
from wordhall.words.lists.loading import load_words, make_words
from wordhall.words.tiles import ENGLISH
from wordhall.words.word_list import WordList

WordSource = WordList | FilePath | Iterable[str] | None
"""A loaded list, a file's path, some words, or None for the built-in list."""

ValueSource = Mapping[str, int] | FilePath | None
"""A value for each letter, the path of a `letter-values.json`, or None for the defaults."""


def word_list(
    words: WordSource = None, *, tiles: str | None = None, encoding: str | None = None
) -> WordList:
    """The built-in list, a file's, or some words', loaded once to serve many games.

    `tiles` names a tile set, or is "derived". It and a file's `encoding` are told if not given.
    """
    if words is None:
        words = built_in_words()
    if isinstance(words, str | PathLike):
        return load_words(words, tiles, encoding)
    if isinstance(words, WordList) and tiles in (None, words.tiles.language):
        return words
    return make_words(words, tiles)


def word_store_of(
    words: WordSource, values: ValueSource, tiles: str | None = None, encoding: str | None = None
) -> LocalWordStore:
    if isinstance(words, Iterator):
        words = list(words)
    loaded = word_list(words, tiles=tiles, encoding=encoding)
    try:
        return _with_values(loaded, values)
    except BadInput:
        if tiles is not None or isinstance(words, WordList) or loaded.tiles == ENGLISH:
            raise
        # Values for just A to Z say that English tiles are meant, whatever the words' language.
        with suppress(BadInput):
            _with_values(built_in_words(), values)
            return _with_values(word_list(words, tiles="en", encoding=encoding), values)
        raise


def may_be_stored(name: str) -> bool:
    """Whether a command's argument may name a stored list or deck, rather than a file."""
    return bool(name) and not path.lexists(name) and not {*"./\\~"} & {*name}


def _with_values(loaded: WordList, values: ValueSource) -> LocalWordStore:
    if values is None:
        return LocalWordStore(loaded, loaded.tiles)
    if isinstance(values, Mapping):
        return LocalWordStore(loaded, loaded.tiles.with_values(values))
    return LocalWordStore(loaded, load_values(values, loaded.tiles))

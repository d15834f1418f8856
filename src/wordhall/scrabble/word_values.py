"""Plain word values, with no bonus."""

from collections.abc import Iterable
from operator import itemgetter

from wordhall.errors import BadInput
from wordhall.scrabble._arguments import several
from wordhall.words.files.streams import FilePath, chunks, open_file
from wordhall.words.files.text import TextReader
from wordhall.words.lists.plain_value import plain_value


def load_word_dictionary(filename: FilePath) -> list[str]:
    """A text file's lines in order: stripped, without the blank ones, and otherwise as written."""
    with open_file(filename) as stream:
        return list(filter(None, map(str.strip, TextReader(chunks(stream)).lines())))


def calc_word_value(word: str) -> int:
    """The sum of the letters' values. Characters that are not tiles score 0."""
    return plain_value(word)


def max_word_value(words: Iterable[str]) -> tuple[int, str]:
    """The highest value and its word, the first on a tie. No words raises `ValueError`."""
    valued = ((calc_word_value(word), word) for word in several(words))
    best = max(valued, key=itemgetter(0), default=None)
    if best is None:
        raise BadInput("There are no words to choose from.")
    return best

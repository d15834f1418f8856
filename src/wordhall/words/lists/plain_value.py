"""The plain value of any text in English tiles, and the most valuable word of a file."""

import sys
import unicodedata
from dataclasses import replace
from typing import BinaryIO

from wordhall.errors import BadInput
from wordhall.words.files.streams import unpacked_file
from wordhall.words.tiles import ENGLISH, NotATile

_LINE_END = 127
_JOINERS = dict.fromkeys(map(ord, "-'’"))


class _CharacterValues(dict[int, int]):
    """A table for `str.translate`, from a character to its value."""

    def __missing__(self, character: int) -> int:
        try:
            self[character] = ENGLISH.value(ENGLISH.spell(chr(character)))
        except NotATile:
            self[character] = 0
        return self[character]


_VALUES = _CharacterValues({ord("\n"): _LINE_END})


def plain_value(text: str) -> int:
    """What is not a tile scores 0."""
    return sum(_line_values(text))


def best_word_in(stream: BinaryIO) -> tuple[str, int]:
    """A word list's most valuable word, as written, and its value. The first wins a tie."""
    from wordhall.words.files.tables.reader import read_table
    from wordhall.words.files.tables.separators import HYPHEN, NONE
    from wordhall.words.files.tables.table import TableChoices
    from wordhall.words.lists.batches import LIMITS, Batches

    best_word, best, is_empty = "", -1, True
    with unpacked_file(stream, None) as file:
        table = read_table(file, limits := replace(LIMITS, lines=sys.maxsize), TableChoices())
        if table.separator == HYPHEN.name:  # Jean-Paul has a value.
            table = read_table(file, limits, TableChoices(separator=NONE.name))
        batches = Batches(table)
        for batch in batches:
            is_empty = is_empty and not batch.text.strip()
            # No word is worth more than its line, so nearly every line is passed over unparsed.
            values = _line_values(batch.text)
            for at, line in enumerate(batch.text.split("\n") if max(values) > best else ()):
                for word, _ in batches.entries(batch, at, line) if values[at] > best else ():
                    if (value := plain_value(word)) > best and _is_word(word):
                        best_word, best = word, value
    if not best_word:
        raise BadInput("The file is empty." if is_empty else "The file holds no word.")
    return best_word, best


def _is_word(text: str) -> bool:
    return unicodedata.normalize("NFC", text).translate(_JOINERS).isalpha()


def _line_values(text: str) -> list[int]:
    """Each step is a loop in C, several times faster than one over characters in Python."""
    return list(map(sum, text.translate(_VALUES).encode("ascii").split(bytes([_LINE_END]))))

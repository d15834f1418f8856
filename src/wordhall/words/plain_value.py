"""The plain value of any text in English tiles, and the most valuable word of a file."""

import io
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice
from typing import BinaryIO

from wordhall.errors import BadInput
from wordhall.words.files import chunks
from wordhall.words.list_layout import SAMPLE_LINES, content_lines, detect_layout
from wordhall.words.sheet import is_zip, refuse_other_documents
from wordhall.words.text import TextReader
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
    blocks = _blocks(stream)
    head, sample = _head(blocks)
    layout = detect_layout([line for _, line in sample])
    words_start = sample[layout.preamble][0] - 1 if sample else 0
    best_word, best = "", -1
    for block in chain([head.split("\n", words_start)[-1]], blocks):
        # No word is worth more than its line, so nearly every line is passed over unparsed.
        values = _line_values(block)
        if max(values) <= best:
            continue
        hopeful = (line for line, v in zip(block.split("\n"), values, strict=True) if v > best)
        for _, line in content_lines(hopeful):
            for word, _ in layout.entries(line):
                value = plain_value(word)
                if value > best and _is_word(word):
                    best_word, best = word, value
    if not best_word:
        raise BadInput("The file holds no word." if head.strip() else "The file is empty.")
    return best_word, best


def _blocks(stream: BinaryIO) -> Iterator[str]:
    pieces = chunks(stream)
    first = next(pieces, b"")
    refuse_other_documents(first)
    if not is_zip(first):
        return TextReader(chain([first], pieces)).blocks()
    from wordhall.words.list_text import sheet_blocks

    return sheet_blocks(io.BytesIO(b"".join(chain([first], pieces))))


def _is_word(text: str) -> bool:
    return unicodedata.normalize("NFC", text).translate(_JOINERS).isalpha()


def _head(blocks: Iterator[str]) -> tuple[str, list[tuple[int, str]]]:
    """The first block that has content, with the lines that its layout is told from."""
    block = ""
    for block in blocks:
        if sample := list(islice(content_lines(block.split("\n")), SAMPLE_LINES)):
            return block, sample
    return block, []


def _line_values(text: str) -> list[int]:
    """Each step is a loop in C, several times faster than one over characters in Python."""
    return list(map(sum, text.translate(_VALUES).encode("ascii").split(bytes([_LINE_END]))))

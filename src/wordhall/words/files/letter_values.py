"""The reader of `letter-values.json`: a flat object from letter to value."""

import json
from typing import Any, BinaryIO

from wordhall.errors import BadInput
from wordhall.words.files.streams import FilePath, chunks, open_file
from wordhall.words.files.text import TextReader
from wordhall.words.tiles import TileSet

LARGEST_FILE = 64 * 1024


def load_values(path: FilePath, tiles: TileSet) -> TileSet:
    """`tiles` with the values of a file."""
    with open_file(path) as stream:
        return read_values(stream, tiles)


def read_values(stream: BinaryIO, tiles: TileSet) -> TileSet:
    text = TextReader(chunks(stream, LARGEST_FILE)).read()
    if not text.strip():
        raise BadInput("The file is empty.")
    try:
        values = json.loads(text.replace("\xa0", " "), object_pairs_hook=_letter_values)
    except BadInput:
        raise
    except json.JSONDecodeError as error:
        raise BadInput(
            "Line {line} is not valid JSON: {cause}.", line=error.lineno, cause=error.msg
        ) from None
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise BadInput('Letter values are an object such as {"a": 1, "b": 3}.')
    return tiles.with_values(values)


def _letter_values(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for letter, value in pairs:
        number = _whole_number(value)
        if letter in values and values[letter] != number:
            raise BadInput("There are two different values for {letter:quoted}.", letter=letter)
        values[letter] = number
    return values


def _whole_number(value: Any) -> Any:
    """Spreadsheet exports write 3 as 3.0 or "3"."""
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value

"""Reading a JSON array that may be too large to hold, a value at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from wordhall.errors import TooLarge
from wordhall.words.files.streams import MEGABYTE

_OPENING, _AFTER_VALUE = re.compile(r"\s*\[\s*(\]?)"), re.compile(r"\s*[,\]]\s*")


def values_in(file: TextIO, longest: int) -> Iterator[Any]:
    """Raises `ValueError` if it is no such array, and `TooLarge` for a value past `longest`."""
    decode, text = json.JSONDecoder(strict=False).raw_decode, file.read(2 * longest)
    mark = _OPENING.match(text)
    while mark and "]" not in mark[0]:
        # A value that is within the limit is then whole in `text`.
        if len(text) - (start := mark.end()) <= longest and (more := file.read(longest)):
            text, start = (text[start:] + more).lstrip(), 0
        try:
            value, end = decode(text, start)
        except json.JSONDecodeError as error:
            is_open = error.msg.startswith("Unterminated string")
            _check_length((len(text) if is_open else error.pos) - start, longest)
            raise
        except RecursionError:
            raise ValueError("nested too deeply") from None
        _check_length(end - start, longest)
        yield value
        mark = _AFTER_VALUE.match(text, end)
    if mark is None:
        raise ValueError("no array, or one that is cut short")


def _check_length(length: int, longest: int) -> None:
    if length >= longest:
        raise TooLarge("An entry is larger than the limit of {most} MB.", most=longest // MEGABYTE)

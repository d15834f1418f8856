"""Rows from JSON: an array of strings, pairs or objects, or an object of pairs."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from wordhall.errors import BadInput, TooLarge
from wordhall.words.files.tables.table import MOST_COLUMNS, SAMPLE_ROWS, Limits, Row, Table

_MOST_MARKS = 20_000_000
_DEEPEST = 100
_START = re.compile(r'\s*(?:\{\s*(?:["}]|\'\w+\':|$)|\[\s*(?:\{|\]\s*$|\[|"[^"]*"\s*[,\]]))')
_ABOVE = re.compile(r"\s*+(?:(?:```|//|#).*+\s*+)++")
_NOT_STRUCTURE = re.compile(r"[^\[\]{},]+")
_NEXT_OBJECT = re.compile(r"\}[ \t]*\n(?=\s*\{)")


def is_json(start: str) -> bool:
    return _START.match(_unwrapped(start)) is not None


def json_table(pieces: Iterator[str], limits: Limits) -> Table:
    document = parse_json(_unwrapped("".join(_checked(pieces, limits))))
    entries = _entries(document)
    limits.check(len(entries))
    if not any(isinstance(each, dict) for each in entries[:SAMPLE_ROWS]):
        rows = (each if isinstance(each, list) else [each] for each in entries)
        cells = (Row(None, [_text(cell) for cell in row]) for row in rows)
        return Table("JSON", cells, document=document)
    keys = chain.from_iterable(map(_flat, entries[:SAMPLE_ROWS]))
    names = list(dict.fromkeys(keys))[:MOST_COLUMNS]
    named = (Row(None, [flat.get(name, "") for name in names]) for flat in map(_flat, entries))
    return Table("JSON", named, names, document=document)


def parse_json(text: str) -> Any:
    """One value, or an object on each line."""
    text = text.replace("\xa0", " ")
    if text.lstrip().startswith("{") and _NEXT_OBJECT.search(text):
        text = "[{}]".format(_NEXT_OBJECT.sub("},\n", text))
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise bad_json(f"Line {error.lineno} is not valid JSON.") from None
    except (ValueError, RecursionError):
        raise bad_json("The file is not valid JSON.") from None


def bad_json(message: str) -> BadInput:
    return BadInput(message, code="not_a_goal")


def _unwrapped(text: str) -> str:
    """JSON without the comments or code fence that it was pasted with. Lines keep their numbers."""
    if above := _ABOVE.match(text):
        return "\n" * above[0].count("\n") + text[above.end() :].rstrip().removesuffix("```")
    return text


def _entries(value: Any) -> list[Any]:
    """A document's rows, wherever among titles and sections it keeps them."""
    if isinstance(value, list):
        inner = [_sections(each.values()) if isinstance(each, dict) else [] for each in value[:20]]
        # Lessons hold many entries each, where a word holds a few sentences or meanings.
        if inner and all(len(each) == 1 and len(each[0]) > 4 for each in inner):
            return [entry for each in value for entry in _entries(each)]
        return value
    if not isinstance(value, dict):
        return []
    sections = _sections(value.values())
    largest: Any = max(sections, key=len, default=())
    if len(sections) == len(value) > 1 and len(largest) > max(len(value), 8):
        return [entry for each in sections for entry in _entries(each)]
    if sections and (len(sections) == 1 or len(largest) > max(len(value), 8)):
        return _entries(largest)
    return [{"": key, **it} if isinstance(it, dict) else [key, it] for key, it in value.items()]


def _sections(values: Iterable[Any]) -> list[Any]:
    return [each for each in values if isinstance(each, list | dict)]


def _flat(entry: Any, prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in entry.items() if isinstance(entry, dict) else ():
        if isinstance(value, list) and any(isinstance(each, dict) for each in value):
            value = dict(enumerate(value[:MOST_COLUMNS], 1))
        if isinstance(value, dict):
            flat |= _flat(value, f"{prefix}{key} ")
        else:
            flat[f"{prefix}{key}"] = _text(value)
    return flat


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value)))
    return str(value) if type(value) in (str, int, float) else ""


def _checked(pieces: Iterator[str], limits: Limits) -> Iterator[str]:
    """Counts each list's entries, because parsed JSON can take thirty times its size."""
    open_counts = [0]
    marks = 0
    for structure, piece in _structure(pieces):
        marks += len(structure)
        for mark in structure:
            if mark == ",":
                open_counts[-1] += 1
                if open_counts[-1] >= limits.rows:
                    limits.check(open_counts[-1] + 1)
            elif mark in "[{":
                open_counts.append(0)
                if len(open_counts) > _DEEPEST:
                    raise bad_json("The JSON is nested too deeply.")
            elif len(open_counts) > 1:
                open_counts.pop()
        if marks > _MOST_MARKS:
            raise TooLarge(f"The JSON is past the limit of {_MOST_MARKS:,} values.")
        yield piece


def _structure(pieces: Iterator[str]) -> Iterator[tuple[str, str]]:
    """Each piece, after its brackets and commas that lie outside strings."""
    in_string, escape = False, ""
    for piece in pieces:
        text = (escape + piece).replace("\\\\", "").replace('\\"', "")
        escape = "\\" if text.endswith("\\") else ""
        parts = text.split('"')
        yield _NOT_STRUCTURE.sub("", "".join(parts[in_string::2])), piece
        in_string ^= len(parts) % 2 == 0

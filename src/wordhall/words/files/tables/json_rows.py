"""Rows from JSON: an array of strings, pairs or objects, or an object of pairs."""

import json
import re
from collections.abc import Iterator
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
    document = _parsed(_unwrapped("".join(_checked(pieces, limits))).replace("\xa0", " "))
    entries = _entries(document)
    limits.check(len(entries))
    if not any(isinstance(each, dict) for each in entries[:SAMPLE_ROWS]):
        rows = (each if isinstance(each, list) else [each] for each in entries)
        cells = (Row(None, [_text(cell) for cell in row]) for row in rows)
        is_keyed = isinstance(document, dict) and len(document) == len(entries)  # so has no header
        return Table("JSON", cells, () if is_keyed else None, document=document)
    keys = chain.from_iterable(map(_flat, entries[:SAMPLE_ROWS]))
    names = list(dict.fromkeys(keys))[:MOST_COLUMNS]
    named = (Row(None, [flat.get(name, "") for name in names]) for flat in map(_flat, entries))
    return Table("JSON", named, names, document=document)


def _parsed(text: str) -> Any:
    """One value, or an object on each line."""
    if text.lstrip().startswith("{") and _NEXT_OBJECT.search(text):
        text = "[{}]".format(_NEXT_OBJECT.sub("},\n", text))
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise BadJson("Line {line} is not valid JSON.", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise BadJson("The file is not valid JSON.") from None


class BadJson(BadInput):
    code = "not_a_goal"


def _unwrapped(text: str) -> str:
    """JSON without the comments or code fence that it was pasted with. Lines keep their numbers."""
    if above := _ABOVE.match(text):
        return "\n" * above[0].count("\n") + text[above.end() :].rstrip().removesuffix("```")
    return text


def _entries(value: Any) -> list[Any]:
    """A document's rows, also within a wrapper or in sections."""
    if not isinstance(value, dict):
        # Lessons hold many entries each, where a word holds a few sentences or meanings.
        are_lessons = all([len(it) > 4 for it in _inner(each)] == [True] for each in value)
        return [*chain(*map(_entries, value))] if are_lessons else value
    largest = max(inner := _inner(value), key=len, default=())
    if len(inner) == 1 or len(largest) > max(len(value), 8):
        return [*chain(*map(_entries, inner if len(inner) == len(value) else [largest]))]
    return [{"": key, **it} if isinstance(it, dict) else [key, it] for key, it in value.items()]


def _inner(entry: Any) -> list[Any]:
    values = entry.values() if isinstance(entry, dict) else ()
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
    open_counts, marks, in_string, escape = [1], 0, False, ""
    for piece in pieces:
        text = (escape + piece).replace("\\\\", "").replace('\\"', "")
        parts, escape = text.split('"'), "\\" * text.endswith("\\")
        structure = _NOT_STRUCTURE.sub("", "".join(parts[in_string::2]))
        in_string ^= len(parts) % 2 == 0
        if (marks := marks + len(structure)) > _MOST_MARKS:
            raise TooLarge("The JSON is past the limit of {most:,} values.", most=_MOST_MARKS)
        for mark in structure:
            if mark == ",":
                open_counts[-1] += 1
            elif mark in "[{":
                open_counts.append(1)
                if len(open_counts) > _DEEPEST:
                    raise BadJson("The JSON is nested too deeply.")
            elif len(open_counts) > 1:
                open_counts.pop()
        limits.check(max(open_counts))
        yield piece

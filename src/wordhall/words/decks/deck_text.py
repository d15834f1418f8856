"""A deck's text, checked against the limits piece by piece, before much of it is in memory."""

import re
from collections.abc import Iterator
from itertools import chain

from wordhall.errors import TooLarge
from wordhall.words.decks.gathering import MOST_ITEMS, check_count
from wordhall.words.goal_file import not_a_goal
from wordhall.words.text import TextReader

_LONGEST_LINE = 1_000_000
_MOST_LINES = 20 * MOST_ITEMS
_MOST_JSON_MARKS = 200 * MOST_ITEMS
_DEEPEST_JSON = 100
_JSON_START = re.compile(
    r'[\s\ufeff]*(?:\{\s*(?:["}]|\'\w+\':|$)|\[\s*(?:\{|\]\s*$|\[|"[^"]*"\s*[,\]]))'
)
_ABOVE_JSON = re.compile(r"[\s\ufeff]*+(?:(?:```|//|#).*+\s*+)++")
_NOT_STRUCTURE = re.compile(r"[^\[\]{},]+")


class DeckText(TextReader):
    """`is_json` is settled once the first block has been read."""

    is_json = False

    def _decoded(self) -> Iterator[str]:
        pieces = super()._decoded()
        first = next(pieces, "")
        self.is_json = _JSON_START.match(unwrapped(first)) is not None
        check = _checked_json if self.is_json else _checked_lines
        return check(chain([first], pieces))


def unwrapped(text: str) -> str:
    """JSON without the comments or code fence that it was pasted with. Lines keep their numbers."""
    if above := _ABOVE_JSON.match(text):
        return "\n" * above[0].count("\n") + text[above.end() :].rstrip().removesuffix("```")
    return text


def _checked_lines(pieces: Iterator[str]) -> Iterator[str]:
    lines = length = 0
    for piece in pieces:
        lines += max(piece.count("\n"), piece.count("\r"))
        ending = max(piece.rfind("\n"), piece.rfind("\r"))
        length = len(piece) - ending if ending >= 0 else length + len(piece)
        if length > _LONGEST_LINE:
            raise TooLarge(f"A line is past the limit of {_LONGEST_LINE:,} characters.")
        if lines > _MOST_LINES:
            raise TooLarge(f"The deck is past the limit of {_MOST_LINES:,} lines.")
        yield piece


def _checked_json(pieces: Iterator[str]) -> Iterator[str]:
    """Counts each list's entries, because parsed JSON can take thirty times its size."""
    open_counts = [0]
    marks = 0
    for structure, piece in _structure(pieces):
        marks += len(structure)
        for mark in structure:
            if mark == ",":
                open_counts[-1] += 1
                if open_counts[-1] >= MOST_ITEMS:
                    check_count(open_counts[-1] + 1)
            elif mark in "[{":
                open_counts.append(0)
                if len(open_counts) > _DEEPEST_JSON:
                    raise not_a_goal("it is nested too deeply")
            elif len(open_counts) > 1:
                open_counts.pop()
        if marks > _MOST_JSON_MARKS:
            raise TooLarge(f"The file holds more than the limit of {MOST_ITEMS:,} items could.")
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

"""Nested bullets, which are details of the items above them unless those are headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from wordhall.messages import Message
from wordhall.words.files.tables.cells import SENTENCE, mostly
from wordhall.words.files.tables.marks import without_list_mark, without_markdown
from wordhall.words.files.tables.separators import NONE, Line, best_separator
from wordhall.words.files.tables.table import Table

_is_nested = re.compile(r"(?:  |\t)\s*+[-*+•◦○] ").match
_LABEL = re.compile(r"^\w[\w ]{0,20}: ")


def flattened(lines: Iterator[Line], sample: Sequence[Line], table: Table) -> Iterator[Line]:
    """One line for each item, where `sample` shows that they are nested."""
    outer = [line for line in sample if not _is_nested(line[1])]
    inner = [(number, _bare(text)) for number, text in sample if _is_nested(text)]
    # Under one title, a whole list may be indented.
    parents = sum(not _is_nested(a[1]) and bool(_is_nested(b[1])) for a, b in pairwise(sample))
    is_in_quotes = any(text.count('"') % 2 for _, text in outer)  # a cell of several lines
    if parents < 1 + (len(inner) >= len(outer)) or is_in_quotes:
        return lines
    labels = [label[0] for _, text in inner if (label := _LABEL.match(text))]
    are_pairs = best_separator(outer)[0] is not NONE
    are_details = (
        len(inner) < 2 * len(outer)
        or len(labels) >= 1.5 * len(set(labels)) > 0
        or mostly(inner, lambda line: SENTENCE.match(line[1]), 0.3)
        or (are_pairs and best_separator(inner)[0] is NONE)
    )

    def items() -> Iterator[Line]:
        taken = 0
        for (number, text), (after, below) in pairwise(chain(lines, [(0, "")])):
            if are_details and not are_pairs and not _is_nested(text) and _is_nested(below):
                taken = after  # A word that stands alone has its meaning in its first bullet.
                yield number, f"{text.rstrip(': ')}\t{_LABEL.sub('', _bare(below))}"
            elif not _is_nested(text) if are_details else _is_nested(text) or not _is_nested(below):
                yield number, text
            elif number != taken:
                bullets = Message("Passed over nested bullets", code="nested_bullets")
                titles = Message("Passed over titles", code="titles")
                table.note_once(bullets if are_details else titles, number)

    return items()


def _bare(text: str) -> str:
    return without_markdown(without_list_mark(text))

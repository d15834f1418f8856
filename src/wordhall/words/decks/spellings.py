"""Reading bare words, each perhaps with a sentence, as a spelling list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordhall.messages import Message
from wordhall.words.decks.sides import DeckChoices
from wordhall.words.files.tables.cells import mostly, width_of
from wordhall.words.files.tables.marks import without_list_mark
from wordhall.words.files.tables.separators import MIXED, NONE
from wordhall.words.files.tables.table import Row, Table

HEADING = Message("it looks like a heading", code="heading")

_FEWEST_IN_A_RUN = 3
_is_entry = re.compile(r"\s*\S+(?: \S+){0,2}\s*").fullmatch
_ENDING = re.compile("e?s|e?d|ing|(?:al)?ly|al|ion|er|ful|ness|ment")
_WITH_ENDING = re.compile(rf"(\w+) ?\(({_ENDING.pattern})\)")
_BESIDE = re.compile(rf"{MIXED.pattern}| \((?=.*\)\s*$)")


def is_parted_wrongly(table: Table, choices: DeckChoices) -> bool:
    """Whether it was parted within its words: "co-operate", or "accident(ally)"."""
    if choices.spelling is False or choices.separator or table.blocks:
        return False
    if table.separator == "brackets":
        endings = [row.cells[1] for row in table.sample() if len(row.cells) > 1]
        return mostly(endings, _ENDING.fullmatch)
    return bool(choices.spelling) and "separator" in table.doubts


def find_spellings(table: Table, choices: DeckChoices) -> DeckChoices:
    """Where the rows can only be bare words, each word gets a row, with any sentence beside it."""
    rows = [row.cells for row in table.sample()]
    if choices.spelling is False:
        return choices
    if _runs_on(table, rows, choices):
        table.rows = _each_word(table.rows)
    elif 2 * sum(width_of(it) == 1 for it in rows) >= len(rows) and len(table.names or "") < 2:
        # Whoever chose a separator expected two columns.
        are_words = choices.separator in (None, NONE.name) and mostly(
            rows, lambda it: _is_entry(_parted(it, " ")[0]), 0.5
        )
        if not (choices.spelling or are_words):
            return replace(choices, spelling=False)
        mark = table.mark or " "
        table.rows = (row._replace(cells=_parted(row.cells, mark)) for row in table.rows)
    else:
        return choices
    table.rows, table.mark = _each_form(table.rows), ""
    return replace(choices, spelling=True)


def is_heading(text: str) -> bool:
    return re.search(r"\d.* | .*\d|:$|^Spellings\b", text) is not None


def _runs_on(table: Table, rows: Sequence[Sequence[str]], choices: DeckChoices) -> bool:
    """As "cat, dog, emu" does. Several such lines may as well be columns, unless the user says."""
    later = [cell.strip() for row in rows for cell in row[1:] if cell.strip()]
    if later and all(re.match(r"\d+[.)] \w", cell) for cell in later):
        return True  # a numbered list that is set in columns
    words = _words_in(rows[0])
    is_list = len(words) >= _FEWEST_IN_A_RUN and all(map(_is_entry, words))
    is_said = bool(choices.spelling) and len(rows[0]) > 1 and choices.cue_column is None
    return is_list and not table.names and (len(rows) == 1 or is_said)


def _each_form(rows: Iterator[Row]) -> Iterator[Row]:
    """Schools' lists write two words as one: "busy/business", or "accident(ally)"."""
    for row in rows:
        text = row.cells[0].strip()
        if (found := _WITH_ENDING.fullmatch(text)) and len(row.cells) == 1:
            yield from (Row(row.line, [it]) for it in (found[1], found[1] + found[2]))
        elif re.fullmatch(r"\w{2,}(/\w{2,})+", text) and len(row.cells) == 1:
            yield from (Row(row.line, [it]) for it in text.split("/"))
        else:
            yield row


def _each_word(rows: Iterator[Row]) -> Iterator[Row]:
    return (
        Row(row.line, [without_list_mark(word)]) for row in rows for word in _words_in(row.cells)
    )


def _words_in(cells: Sequence[str]) -> list[str]:
    is_line = len(cells) == 1 and without_list_mark(cells[0]) == cells[0]
    return cells[0].split() if is_line else [*filter(str.strip, cells)]


def _parted(cells: Sequence[str], mark: str) -> Sequence[str]:
    """A word and its sentence. Too few lines may have one for the table to be parted at it."""
    if width_of(cells) > 1:
        return [cells[0], mark.join(cells[1:])]
    if _WITH_ENDING.fullmatch(cells[0].strip()):
        return cells
    if not (found := _BESIDE.search(text := cells[0].strip())) or is_heading(text[: found.end()]):
        return cells
    beside = text[found.end() :]
    return [text[: found.start()], beside.removesuffix(")") if "(" in found[0] else beside]

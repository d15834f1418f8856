"""Finding a table's header, and the columns that hold its items."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from wordhall.errors import BadInput
from wordhall.words.decks.headers import Header, Role, names_columns, read_header
from wordhall.words.decks.table import NO_READING, DeckChoices
from wordhall.words.goal_file import JAPANESE

Rows = Sequence[Sequence[str]]
_Value = TypeVar("_Value")

_MOST_TITLE_ROWS = 10
_ID = re.compile(r"[\d\W]*\d[\d\W]*|[A-Za-z]{1,8}[-_]?\d+|(?=.*\d)[\da-fA-F-]{8,}")
_ADDRESS = re.compile(r"https?://\S+|\S+\.(?:mp3|ogg|wav|jpe?g|png)")
_KANA = re.compile(r"[ぁ-ヿ\W]+")
_ROMAJI = re.compile(r"(?:(?:[kgsztdhbpmrwfj]{1,2}[hsy]?|ny|y|t?ch)?[aiueoāīūēō]|[n' -])++")
_GRAMMAR = re.compile(
    r"\(?(?:[nv]\.?[mfti]?|[mf]|adj|adv|prep|pl|noun|verb|adjective|adverb|der|die|das|el|l[ae])"
    r"\.?\)?",
    re.IGNORECASE,
)
_TITLE_LIKE = re.compile(r"\d|:$")


@dataclass(frozen=True)
class Field:
    """A column, as far as its header and first rows tell. `texts` leaves out the empty cells."""

    index: int
    name: str
    header: Header
    texts: Sequence[str]

    def mostly(self, test: Callable[[str], object]) -> bool:
        return _mostly(self.texts, test)

    @property
    def role(self) -> Role | None:
        if self.header.known:
            return self.header.role
        if self.mostly(_ID.fullmatch):
            return Role.ID
        is_extra = self._is_label or self.mostly(_ADDRESS.fullmatch)
        return Role.EXTRA if is_extra else None

    @property
    def _is_label(self) -> bool:
        """A unit, a topic or a part of speech, which many items share."""
        repeats = 0 < 3 * len(set(self.texts)) <= len(self.texts)
        return repeats or self.mostly(_GRAMMAR.fullmatch)

    @property
    def japanese(self) -> bool:
        return self.mostly(JAPANESE.search)


def find_header(rows: Rows) -> int | None:
    """The place of the header among a table's first rows, if it has one."""
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        filled = [cell for cell in row if cell]
        if len(filled) < 2:
            continue
        if _is_header(row, rows[place + 1 :]):
            return place
        # "Exported, 2 May" may stand above a header, but an item may not.
        below = rows[place + 1 :]
        narrow = _mostly([*map(_width, below)], len(filled).__lt__)
        if not narrow and not any(map(_TITLE_LIKE.search, filled)):
            break
    return None


def fields_of(names: Sequence[str], rows: Rows) -> list[Field]:
    width = max(map(_width, [names, *rows]))
    return [
        Field(index, name, read_header(name), _column(rows, index))
        for index, name in enumerate([*names, *[""] * width][:width])
    ]


def choose_columns(fields: list[Field], choices: DeckChoices, anki: bool) -> tuple[int, int, int]:
    """The columns of the cue, the response and the reading, where the user has left them open."""
    cue, response, reading = choices.cue_column, choices.response_column, choices.reading_column
    given = [each for each in (cue, response) if each is not None]
    if reading is not None and reading != NO_READING:
        given.append(reading)
    for column in given:
        if not 0 <= column < len(fields):
            raise BadInput(f"There is no column {column + 1}: the file has {len(fields)}.")
    if len(set(given)) < len(given):
        raise BadInput("The cue, the response and the reading each need a column of their own.")

    free = [each for each in fields if each.index not in given]
    wanted = [cue, response].count(None)
    if anki:
        sides, spare = free[:wanted], [each for each in free[wanted:] if each.role is Role.READING]
    else:
        sides, spare = _rank(free, wanted, [fields[index] for index in given], cue is None)
    if len(sides) < wanted:
        raise BadInput(
            "A deck needs two columns of text, and this has only one. Put a comma, a semicolon, "
            'a tab or " - " between each word and its meaning.',
            code="one_column",
        )
    return (
        sides[0].index if cue is None else cue,
        sides[-1].index if response is None else response,
        next((each.index for each in spare), NO_READING) if reading is None else reading,
    )


def _rank(
    free: list[Field], wanted: int, settled: list[Field], wants_cue: bool
) -> tuple[list[Field], list[Field]]:
    """The `wanted` sides with the cue first, and the columns of readings with the best first."""
    free = [each for each in free if each.texts or each.name.casefold() == "cue reading"]
    roles = {each.index: each.role or _script_role(each, free + settled) for each in free}

    def having(*these: Role | None) -> list[Field]:
        return [each for role in these for each in free if roles[each.index] is role]

    cues, responses = having(Role.CUE), having(Role.RESPONSE)
    named = cues[:1] + responses[:1] if wanted == 2 else cues if wants_cue else responses
    # Numbers after the words are their meanings ("tres, 3"). Before them, they are ids.
    numbers = [each for each in free[1:] if each.role is Role.ID and not each.header.known]
    others = having(None, Role.CUE, Role.RESPONSE, Role.READING, Role.ROMAJI, Role.EXTRA) + numbers
    sides = [*named, *(each for each in others if each not in named)][:wanted]
    order = {Role.CUE: -1, Role.RESPONSE: 1}
    sides.sort(key=lambda each: (order.get(each.role or Role.EXTRA, 0), each.index))
    return sides, [each for each in having(Role.READING, Role.ROMAJI) if each not in sides]


def _script_role(field: Field, fields: list[Field]) -> Role | None:
    """Kana or romaji beside another column of Japanese is its reading."""
    if field.header.known or not any(each.japanese for each in fields if each is not field):
        return None
    if field.mostly(_KANA.fullmatch):
        return Role.READING
    return Role.ROMAJI if field.mostly(lambda text: _ROMAJI.fullmatch(text.lower())) else None


def _is_header(row: Sequence[str], below: Rows) -> bool:
    # A phrasebook's export names both languages on every row.
    own = [cell for at, cell in enumerate(row) if cell and _column(below[:2], at) != [cell, cell]]
    # "Year 7 French, Autumn term" is a title where a plain header follows it.
    if below and any(map(_TITLE_LIKE.search, row)) and names_columns(below[0], share=1):
        return False
    return names_columns(own) or _stands_out(row, below)


def _stands_out(row: Sequence[str], below: Rows) -> bool:
    """Whether the row has a word above numbers, or Latin letters above Japanese."""
    if _width(row) < _width(below[0] if below else ()) or any(map(_ID.fullmatch, row)):
        return False
    known = any(read_header(cell).known for cell in row)
    for index, cell in enumerate(row):
        texts = _column(below, index)
        if len(texts) > 1 and (cell or known) and all(map(_ID.fullmatch, texts)):
            return True
        if known and cell and cell.isascii() and _mostly(texts, JAPANESE.search):
            return True
    return False


def _column(rows: Rows, index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def _width(row: Sequence[str]) -> int:
    return max((index for index, cell in enumerate(row, 1) if cell), default=0)


def _mostly(values: Sequence[_Value], test: Callable[[_Value], object]) -> bool:
    return 5 * sum(1 for each in values if test(each)) > 4 * len(values)

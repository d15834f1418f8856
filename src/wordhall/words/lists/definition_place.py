"""Finding a word list's definitions: in a column, or after the word on its line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordhall.words.files.tables.columns import Field
from wordhall.words.files.tables.headers import Role
from wordhall.words.files.tables.separators import CLUB_GRAMMAR, DEFINITION

_WORD, _HAS_LETTER = r"(?s)([^\W\d_]++)", r"(?=.*[^\W\d_])"
_MARKED = re.compile(rf"{_WORD}(?: *+[\t:=]| ++[-–—] ){_HAS_LETTER}(.+)")
_CLUBS = re.compile(rf"{_WORD} ++(?=.*{CLUB_GRAMMAR})(.+)")
_TABBED = re.compile(rf"{_WORD}\t(.+)")
_IN_CAPITALS = re.compile(DEFINITION.pattern or "")
_ENDS_AS_A_CLUBS = re.compile(rf"\S {CLUB_GRAMMAR}").search


@dataclass(frozen=True)
class DefinitionColumn:
    """With a `mark`, the cells after it are the rest of a definition that had that mark in it."""

    index: int
    mark: str = ""

    def read(self, cells: Sequence[str]) -> str:
        return self.mark.join(
            filter(None, cells[self.index : None if self.mark else self.index + 1])
        )


def name_definitions(fields: Sequence[Field]) -> None:
    """A club's definitions show what they are, wherever they stand and whatever they resemble."""
    for field in fields:
        if field.header.role is None and field.mostly(_ENDS_AS_A_CLUBS, 0.5):
            field.role = Role.RESPONSE


def definition_column(fields: Sequence[Field], word: int, mark: str) -> DefinitionColumn | None:
    """The one that is so named, or else that with the most text of those after the words."""
    others = [each for each in fields if each.index != word and each.texts]
    named = [each for each in others if each.role is Role.RESPONSE]
    fitting = named[:1] or [each for each in others if each.index > word and _may_define(each)]
    if not fitting:
        return None
    found = max(fitting, key=lambda each: sum(map(len, each.texts)))
    later = fields[found.index + 1 :]
    runs_on = not any(each.name or len(each.texts) >= len(found.texts) for each in later)
    return DefinitionColumn(found.index, mark if runs_on else "")


def split_definition(line: str, is_typed: bool) -> tuple[str, str] | None:
    """A word and its definition. In a file of bare words, "TV set" is neither."""
    if found := _MARKED.fullmatch(line) or _CLUBS.fullmatch(line):
        return found[1], found[2]
    if not is_typed:  # What is pasted from a sheet may have a count after the tab.
        return (found[1], found[2]) if (found := _TABBED.fullmatch(line)) else None
    start = _IN_CAPITALS.match(line)
    return (start[0].strip(), line[start.end() :]) if start else None


def _may_define(field: Field) -> bool:
    """A definition often uses its word, as an example would."""
    return field.role is None or (field.role is Role.EXAMPLE and field.header.role is None)

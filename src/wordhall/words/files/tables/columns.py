"""What each of a table's columns holds, told from its cells, with its header as a hint."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from statistics import fmean

from wordhall.messages import Message, data_of
from wordhall.words.files.tables.cells import (
    GRAMMAR,
    ID,
    MEDIA,
    NUMBER,
    SENTENCE,
    mostly,
    scripts,
    width_of,
)
from wordhall.words.files.tables.headers import Header, Role, read_header
from wordhall.words.files.tables.table import Column
from wordhall.words.kana import JAPANESE, KANA, ROMAJI

_COMPARED_ROWS, _COMPARED_COLUMNS = 30, 12
_ALIKE = 0.55
WORDED = (None, Role.CUE, Role.RESPONSE)
PHONETIC = re.compile(r"/.+/|\[.+\]|.*[ˈˌːəɪʊɔʃʒŋɑæʌɜɐʁɛɥɲʎɾɡ].*")


@dataclass
class Field:
    """A column's first cells, empty ones too. With no `role`, it holds words or their meanings."""

    index: int
    name: str
    cells: Sequence[str]
    role: Role | None = None
    language: str | None = None
    """As the file names it."""

    @cached_property
    def header(self) -> Header:
        return read_header(self.name)

    @cached_property
    def texts(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def is_latin(self) -> bool:
        return self.mostly(lambda text: scripts(text) <= {"LATIN", "MODIFIER"}, 0.5)

    @property
    def is_japanese(self) -> bool:
        return self.mostly(JAPANESE.search)

    @property
    def label(self) -> str:
        return self.name[:40] or column_label(self.index)

    def column(self, shown: int) -> Column:
        return Column(self.label, ", ".join(self.texts[:shown])[:80], data_of(self.label))

    def mostly(self, test: Callable[[str], object], share: float = 0.8) -> bool:
        return mostly(self.texts, test, share)

    def beside(self, other: "Field") -> list[tuple[str, str]]:
        """Its first cells with the other's, where both are filled."""
        return [it for it in zip(self.cells, other.cells, strict=True) if all(it)][:_COMPARED_ROWS]

    def uses(self, other: "Field") -> int:
        """How many of its first cells hold the other's word."""
        return sum(map(_uses_word, self.beside(other)))

    def likeness(self, other: "Field") -> float:
        """Of their sounds, as far as Latin letters show them."""
        return fmean([_likeness(*pair) for pair in self.beside(other)] or [0])


def column_label(index: int) -> Message:
    """For a column with no header."""
    return Message("Column {number}", code="column", number=index + 1)


def fields_of(names: Sequence[str], rows: Sequence[Sequence[str]], width: int = 0) -> list[Field]:
    """`rows` are a table's first, as plain text."""
    fields = [
        Field(at, names[at] if at < len(names) else "", ["".join(row[at : at + 1]) for row in rows])
        for at in range(max(width, *map(width_of, [names, *rows])))
    ]
    stated: list[str] = []
    for field in fields:
        field.role, field.language = _own_role(field), field.header.language
        # A column that names one language on every row speaks of the next that holds words.
        is_constant = len(set(field.texts)) == 1 < len(field.texts)
        if is_constant and (language := read_header(field.texts[0]).language):
            field.role, stated = Role.LABEL, [*stated, language]
        elif stated and field.role in WORDED:
            field.language = field.language or stated.pop(0)
    worded = [each for each in fields if each.texts and each.role in WORDED][:_COMPARED_COLUMNS]
    for field, other in permutations(worded[::-1], 2):
        if field.role is None and other.role in WORDED:
            field.role = _role_beside(field, other)
    return fields


def _own_role(field: Field) -> Role | None:
    named = field.header.role
    if field.header.exported or named is Role.TAGS or not field.texts:
        return named
    if field.mostly(NUMBER.fullmatch):
        return named if named in (Role.ID, Role.RESPONSE, Role.COUNT) else Role.NUMBER
    if field.mostly(ID.fullmatch):
        return Role.ID
    if field.mostly(MEDIA.fullmatch):
        return Role.MEDIA
    if named in (Role.ID, Role.COUNT, Role.MEDIA):
        return Role.COUNT if named is Role.COUNT and field.mostly(NUMBER.match, 0.3) else Role.LABEL
    # Notes on grammar, or a unit or a topic, which many rows share.
    is_label = field.mostly(GRAMMAR.fullmatch, 0.4) or 3 * len(set(field.texts)) <= len(field.texts)
    if named in (None, Role.NUMBER):
        return Role.LABEL if is_label and not field.header.language else None
    return named


def _role_beside(field: Field, other: Field) -> Role | None:
    """Whether a column only spells another's words differently, or shows them in use."""
    if not (pairs := field.beside(other)) or field.header.language not in (None, "ja", "zh"):
        return None
    if other.is_japanese and field.mostly(KANA.fullmatch) and not other.mostly(KANA.fullmatch):
        return Role.READING
    if other.is_japanese and field.mostly(lambda text: ROMAJI.fullmatch(text.lower())):
        return Role.ROMAJI
    if field.mostly(PHONETIC.fullmatch, 0.6) and field.index > other.index:
        return Role.READING
    is_longer = mostly(pairs, lambda pair: len(pair[0]) > 2 * len(pair[1]), 0.6)
    if is_longer and 2 * field.uses(other) > len(pairs):
        return Role.EXAMPLE
    if is_longer and field.mostly(SENTENCE.fullmatch) and not other.mostly(SENTENCE.fullmatch):
        return Role.EXAMPLE
    if field.likeness(other) < _ALIKE:
        return None
    if field.is_latin != other.is_latin:
        return Role.READING if field.is_latin else None
    return Role.VARIANT if field.index > other.index or other.role else None


def _uses_word(pair: tuple[str, str]) -> bool:
    sentence, word = pair
    last = word.split()[-1].casefold()
    return last[: max(3 if last.isascii() else 2, len(last) - 2)] in sentence.casefold()


def _likeness(one: str, other: str) -> float:
    from difflib import SequenceMatcher

    from anyascii import anyascii

    spelled = [re.sub("[^a-z]", "", anyascii(text).lower()) for text in (one, other)]
    return SequenceMatcher(None, spelled[0], spelled[1]).ratio() if all(spelled) else 0

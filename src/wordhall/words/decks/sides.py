"""Settling which of a table's columns are a deck's cues, responses and readings."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.words.files.tables.cells import mostly
from wordhall.words.files.tables.columns import PHONETIC, WORDED, Field
from wordhall.words.files.tables.headers import Role
from wordhall.words.files.tables.marks import language_of_articles
from wordhall.words.files.tables.table import Table, TableChoices
from wordhall.words.language import guess_language

NO_READING = -1

_SPELLINGS = re.compile(r"spellings?( words?| list)?", re.IGNORECASE)
# Only a cell's start is compared, so a long one may have lost its end.
_SENTENCE = re.compile(r"\S+ .+[.!?…][\"'”’]?|.+[。！？]|.{80}")

# The likeliest first. These are sides only where nothing better is.
_UNWORDED = (Role.VARIANT, Role.EXAMPLE, Role.READING, Role.ROMAJI, Role.LABEL, Role.TAGS)
_NUMERIC = (Role.NUMBER, Role.ID, Role.COUNT)
# Two and three: with one of them beside it, a column that counts the rows is a side.
_NUMERALS = (
    "two three dos tres deux trois zwei drei due tre dois três twee drie dwa trzy dva tři tri två "
    "kaksi kolme kettő három iki üç doi trei dua tiga hai mbili duo два три δύο τρία 二 三 に さん "
    "둘 셋 이 삼 اثنان ثلاثة שתיים שלוש दो तीन สอง สาม"
)


@dataclass(frozen=True)
class DeckChoices(TableChoices):
    """What a user may settle; None leaves it to the reader.

    Columns count from 0, and a `reading_column` of -1 means none. Columns and languages name the
    sides as the file has them, and `swap` then exchanges the two. `part` is a subdeck or a tag.
    A `spelling` list needs no meanings.
    """

    cue_column: int | None = None
    response_column: int | None = None
    reading_column: int | None = None
    cue_language: str | None = None
    response_language: str | None = None
    swap: bool = False
    part: str | None = None
    spelling: bool | None = None


@dataclass(frozen=True)
class Faces:
    """The fields that an Anki card shows on its front, and those that its back adds."""

    front: Sequence[int] = ()
    back: Sequence[int] = ()


class Side(NamedTuple):
    field: Field
    readings: Field | None = None

    def language(self, assumed: str | None, table: Table) -> str:
        """`assumed` serves where the texts leave it in doubt. `table` hears of any guess."""
        field, readings = self
        if field.language:
            return field.language
        language = guess_language(field.texts) or assumed or language_of_articles(field.texts)
        # Kanji without kana look like Chinese, unless their readings tell.
        if language == "zh" and not readings:
            table.doubt(
                "languages",
                Message(
                    "{column:quoted} has no kana, so Chinese was assumed.",
                    code="assumed_chinese",
                    column=field.label,
                ),
            )
        elif language == "zh" and readings and _reads_japanese(readings):
            return "ja"
        elif not language and any(map(str.isalpha, "".join(field.texts))):
            doubt = Message(
                "The language of {column:quoted} is not clear, so English was assumed.",
                code="assumed_english",
                column=field.label,
            )
            table.doubt("languages", doubt)
        return language or "en"


def choose_sides(
    fields: list[Field], choices: DeckChoices, faces: Faces, with_media: Collection[int]
) -> tuple[Side, Side, bool]:
    """The cue's, the response's, and whether other columns were about as likely."""
    cue, response, reading = choices.cue_column, choices.response_column, choices.reading_column
    free = _not_chosen(fields, choices)
    ranked = _ranked(free) + [each for each in free if each.index in with_media and not each.texts]
    if cue is not None:
        sides = fields[cue], _named(ranked, Role.RESPONSE) if response is None else fields[response]
    elif response is not None:
        sides = _named(ranked, Role.CUE), fields[response]
    else:
        sides = _on_faces(ranked, faces) or _best_pair(ranked)
    spare = [each for each in free if each not in sides]
    is_doubtful = None in (cue, response) and _is_doubtful(sides, spare)
    return *_with_readings(*sides, spare, reading, fields), is_doubtful


def holds_spellings(fields: list[Field], with_media: Collection[int], is_anki: bool) -> bool:
    """Its header says so, or beside its words there is nothing but their sentences."""
    if any(each.header.exported and _SPELLINGS.match(each.name) for each in fields):
        return True
    if is_anki or with_media or not (ranked := _ranked(fields)) or ranked[0].role not in WORDED:
        return False
    word, *others = ranked
    if _SPELLINGS.fullmatch(word.name):
        return all(it.role in (Role.RESPONSE, Role.EXAMPLE, Role.LABEL, Role.TAGS) for it in others)
    # A label alone may be what is asked for, as a noun's gender is.
    sides = [it for it in others if it.role not in (Role.LABEL, Role.TAGS)]
    sides = sides or [it for it in others if it.role is Role.LABEL]
    return all(_shows_in_use(it, word) for it in sides)


def spelling_sides(fields: list[Field], choices: DeckChoices) -> tuple[Side, Side]:
    """The words, and their definitions, for which there may only be an empty column."""
    ranked, cue = _ranked(_not_chosen(fields, choices)), choices.cue_column
    word = _named(ranked, Role.CUE) if cue is None else fields[cue]
    if choices.response_column is not None:
        return Side(word), Side(fields[choices.response_column])
    meant = (each for each in ranked if each is not word and each.role in (*WORDED, Role.VARIANT))
    return Side(word), Side(next(meant, Field(len(fields), "", [""] * len(word.cells))))


def _shows_in_use(field: Field, words: Field) -> bool:
    """Not as a verb's parts do, or a glossary's entries, which begin with their word."""
    pairs = field.beside(words)
    are_sentences = field.header.role is Role.EXAMPLE or (
        field.mostly(_SENTENCE.fullmatch, 0.6)
        and not mostly(pairs, lambda it: it[0].lower().startswith(f"{it[1].lower()} is "), 0.5)
    )
    return are_sentences and 2 * field.uses(words) > len(pairs)


def _not_chosen(fields: list[Field], choices: DeckChoices) -> list[Field]:
    reading = None if choices.reading_column == NO_READING else choices.reading_column
    given = [it for it in (choices.cue_column, choices.response_column, reading) if it is not None]
    for column in given:
        if not 0 <= column < len(fields):
            raise BadInput(
                "There is no column {column}: the file has {count}.",
                column=column + 1,
                count=len(fields),
            )
    if len(set(given)) < len(given):
        raise BadInput("The cue, the response and the reading each need a column of their own.")
    return [each for each in fields if each.index not in given]


def _ranked(fields: list[Field]) -> list[Field]:
    filled = [each for each in fields if each.texts]
    worded = [each for each in filled if each.role in WORDED]
    worded[1:] = sorted(worded[1:], key=lambda each: not each.header.known)
    others = [each for role in _UNWORDED for each in filled if each.role is role]
    numbers = [each for each in filled if each.role in _NUMERIC]
    if not (first := next(iter(worded + others), None)):
        return numbers[-2:]  # sums and their results
    if _counts(first):
        return worded + numbers + others
    # Before the words, numbers with no name are ids.
    meant = [it for it in numbers if it.role is Role.NUMBER and (it.name or it.index > first.index)]
    return sorted(worded + others + meant, key=lambda it: it.role in (Role.LABEL, Role.TAGS))


def _counts(field: Field) -> bool:
    return not set(_NUMERALS.split()).isdisjoint(map(str.lower, field.texts))


def _on_faces(ranked: list[Field], faces: Faces) -> tuple[Field, Field] | None:
    front, back = ([it for it in ranked if it.index in face] for face in (faces.front, faces.back))
    if not front or not back:
        return None
    # A card that asks with a recording alone has both its sides on the back.
    if not front[0].texts and sum(bool(each.texts) and each.role in WORDED for each in back) > 1:
        return _best_pair(back)
    return front[0], _named(back, Role.RESPONSE)


def _best_pair(ranked: list[Field]) -> tuple[Field, Field]:
    cue = _named([each for each in ranked if each.role is not Role.RESPONSE] or ranked, Role.CUE)
    response = _named([each for each in ranked if each is not cue], Role.RESPONSE)
    is_named = cue.role is Role.CUE or response.role is Role.RESPONSE
    return (cue, response) if is_named or cue.index < response.index else (response, cue)


def _named(ranked: list[Field], role: Role) -> Field:
    if not ranked:
        raise BadInput(
            "A deck needs two columns of text, and this has only one. Put a comma, a semicolon, "
            'a tab or " - " between each word and its meaning, or choose the separator.',
            code="one_column",
        )
    return next((each for each in ranked if each.role is role), ranked[0])


def _is_doubtful(sides: tuple[Field, Field], spare: list[Field]) -> bool:
    if sum(each.role in _NUMERIC for each in sides) == 1:
        is_named = any(it.header.role is Role.NUMBER and it.texts[:2] != ["1", "2"] for it in sides)
        return not (is_named or any(map(_counts, sides)))
    if spare and any(each.role not in WORDED for each in sides):
        return True
    is_named = all(each.header.known for each in sides)
    rivals = (each for each in spare if each.texts and each.role in WORDED)
    return sides[1].role is not Role.RESPONSE and any(it.header.known >= is_named for it in rivals)


def _with_readings(
    cue: Field, response: Field, spare: list[Field], chosen: int | None, fields: list[Field]
) -> tuple[Side, Side]:
    """A column of readings goes with the side that it reads."""
    named = {each.name.casefold(): each for each in spare}
    found = [it for role in (Role.READING, Role.ROMAJI) for it in spare if it.role is role]
    reading = named.get("cue reading") or next((each for each in found if each.texts), None)
    if chosen is not None:
        reading = None if chosen == NO_READING else fields[chosen]
    if not reading or any(each.name.casefold() == "cue reading" for each in fields):
        return Side(cue, reading), Side(response, named.get("response reading"))

    def fit(side: Field) -> float:
        if _reads_japanese(reading):
            return side.is_japanese
        return reading.likeness(side) + (not side.is_latin and not reading.mostly(PHONETIC.match))

    if fit(response) > fit(cue):
        return Side(cue), Side(response, reading)
    return Side(cue, reading), Side(response)


def _reads_japanese(readings: Field) -> bool:
    return readings.is_japanese or readings.role is Role.ROMAJI

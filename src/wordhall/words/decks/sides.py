"""Settling what a deck takes from each column: cues, responses, readings and the rest."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wordhall.errors import BadInput, quote
from wordhall.words.decks.builder import language_tag
from wordhall.words.decks.markup import media_in
from wordhall.words.files.tables.cells import GRAMMAR
from wordhall.words.files.tables.columns import Field, uses_word
from wordhall.words.files.tables.headers import Role
from wordhall.words.files.tables.marks import language_of_articles
from wordhall.words.language import guess_language

NO_READING = -1

# The likeliest first. The later ones are sides only where nothing better is.
_WORDED = (None, Role.CUE, Role.RESPONSE)
_RANKED = (*_WORDED, Role.VARIANT, Role.EXAMPLE, Role.READING, Role.ROMAJI, Role.LABEL, Role.TAGS)
# Two and three: with one of them beside it, a column that counts the rows is a side.
_NUMERALS = (
    "two three dos tres deux trois zwei drei due tre dois três twee drie dwa trzy dva tři tri två "
    "kaksi kolme kettő három iki üç doi trei dua tiga hai mbili duo два три δύο τρία 二 三 に さん "
    "둘 셋 이 삼 اثنان ثلاثة שתיים שלוש दो तीन สอง สาม"
)


@dataclass(frozen=True)
class DeckChoices:
    """What a user may settle; None leaves it to the reader.

    Columns count from 0, and a `reading_column` of -1 means none. Columns and languages name the
    sides as the file has them, and `swap` then exchanges the two. `sheet` is a title, and `part`
    a subdeck or a tag.
    """

    cue_column: int | None = None
    response_column: int | None = None
    reading_column: int | None = None
    cue_language: str | None = None
    response_language: str | None = None
    swap: bool = False
    encoding: str | None = None
    sheet: str | None = None
    part: str | None = None


@dataclass(frozen=True)
class Faces:
    """The fields that an Anki card shows on its front, and those that its back adds."""

    front: Sequence[int] = ()
    back: Sequence[int] = ()


@dataclass(frozen=True)
class Side:
    """`media` are the columns, beside its own, that hold its sound or picture."""

    field: Field
    readings: Field | None
    media: Sequence[int]

    def language(self, chosen: str | None, assumed: str | None, notes: list[str]) -> str:
        """`assumed` serves where the texts leave it in doubt. Any guess is added to `notes`."""
        field = self.field
        if chosen is not None:
            return language_tag(chosen)
        language = field.header.language or guess_language(field.texts)
        # Kanji without kana look like Chinese, unless their readings tell.
        if language == "zh" and not field.header.language:
            if not self.readings:
                notes.append(f"{quote(field.label)} has no kana, so Chinese was assumed.")
            elif self.readings.is_japanese or self.readings.role is Role.ROMAJI:
                return "ja"
        language = language or assumed or language_of_articles(field.texts)
        if not language and any(map(str.isalpha, "".join(field.texts))):
            doubt = f"The language of {quote(field.label)} is not clear, so English was assumed."
            notes.append(doubt)
        return language or "en"


@dataclass(frozen=True)
class Layout:
    """`examples` are a column of sentences, and then any of their translations.

    Each column of `tags` comes with the pattern that parts them.
    """

    cue: Side
    response: Side
    reading_column: int
    romaji: Field | None
    kind: Field | None
    tags: Sequence[tuple[Field, str]]
    examples: Sequence[Field]
    example_media: Sequence[int]

    def used(self) -> set[int]:
        cue, response = self.cue, self.response
        sides = (cue.field, cue.readings, response.field, response.readings)
        tags = (field for field, _ in self.tags)
        fields = filter(None, (*sides, self.romaji, self.kind, *tags, *self.examples))
        return {*(each.index for each in fields), *cue.media, *response.media, *self.example_media}


def lay_out(
    fields: list[Field],
    sample: Sequence[Sequence[str]],
    choices: DeckChoices,
    faces: Faces,
    has_pairs: bool,
) -> Layout:
    """`sample` keeps its markup. A table of cloze notes alone has no pairs, and so no sides."""
    with_media = {at for cells in sample for at, cell in enumerate(cells) if media_in(cell)}
    cue, response, reading = chosen = (
        _choose_columns(fields, choices, faces, with_media) if has_pairs else (0, 0, NO_READING)
    )
    spare = [each for each in fields if each.index not in chosen]
    loose = [each for each in spare if each.index in with_media]
    said = [each.index for each in loose if _is_about(each, Role.EXAMPLE)]
    loose = [each for each in loose if each.index not in said]
    backs = [each.index for each in loose if _is_response_media(each, sample, faces)]
    fronts = [each.index for each in loose if each.index not in backs]
    readings = [None if at == NO_READING else fields[at] for at in _readings(fields, *chosen)]
    labels = (each for each in spare if each.role is Role.LABEL)
    return Layout(
        Side(fields[cue], readings[0], fronts),
        Side(fields[response], readings[1], backs),
        reading,
        romaji=next((each for each in spare if each.role is Role.ROMAJI), None),
        kind=next((each for each in labels if each.mostly(GRAMMAR.fullmatch)), None),
        tags=[(each, _between_tags(each)) for each in spare if each.role is Role.TAGS],
        examples=_examples(spare, fields[cue]),
        example_media=said,
    )


def _readings(fields: list[Field], cue: int, response: int, reading: int) -> tuple[int, int]:
    """The column of each side's readings. One column goes with the side in another script."""
    names = [each.name.casefold() for each in fields]
    if "cue reading" in names:
        other = names.index("response reading") if "response reading" in names else NO_READING
        return reading, NO_READING if other in (cue, response, reading) else other
    if fields[cue].is_latin and not fields[response].is_latin:
        return NO_READING, reading
    return reading, NO_READING


def _examples(spare: list[Field], cue: Field) -> list[Field]:
    def uses(field: Field) -> int:
        return sum(map(uses_word, filter(all, zip(field.cells, cue.cells, strict=True))))

    found = [each for each in spare if each.role is Role.EXAMPLE and each.texts]
    if not (said := max(found, key=uses, default=None)):
        return []
    # A translation seldom has the word, and stands next to its sentence, most often after it.
    most = uses(said) / len(said.texts) / 2
    meant = [each for each in found if each is not said and uses(each) <= most * len(each.texts)]
    return [said, *sorted(meant, key=lambda each: abs(each.index - said.index - 0.5))[:1]]


def _between_tags(field: Field) -> str:
    """Spaces part tags, as in Anki, unless commas do. A topic's name may have spaces."""
    is_spaced = "tags" in field.name.lower() and set("".join(field.texts)).isdisjoint(",;")
    return "[ ,;]" if is_spaced else " ?[,;] ?"


def _is_about(field: Field, role: Role) -> bool:
    return field.role is role or role in field.header.roles


def _is_response_media(field: Field, sample: Sequence[Sequence[str]], faces: Faces) -> bool:
    """A picture of its own is the response's, unless the front shows it; a sound is the cue's."""
    has_pictures = any("<img" in "".join(cells[field.index :][:1]) for cells in sample)
    return field.index not in faces.front and (has_pictures or _is_about(field, Role.RESPONSE))


def _choose_columns(
    fields: list[Field], choices: DeckChoices, faces: Faces, with_media: Collection[int]
) -> tuple[int, int, int]:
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
    ranked = _ranked(free) + [each for each in free if each.index in with_media and not each.texts]
    if cue is None is response and (sides := _on_faces(ranked, faces)):
        cue, response = sides
    if cue is None is response:
        cue, response = _best_pair(ranked)
    if cue is None:
        cue = _named(ranked, Role.CUE)
    if response is None:
        response = _named(ranked, Role.RESPONSE)
    if reading is None:
        readings = (
            each.index
            for role in (Role.READING, Role.ROMAJI)
            for each in free
            if each.role is role and each.index not in (cue, response)
            if each.texts or each.name.casefold() == "cue reading"
        )
        reading = next(readings, NO_READING)
    return cue, response, reading


def _ranked(fields: list[Field]) -> list[Field]:
    filled = [each for each in fields if each.texts]
    worded = [each for each in filled if each.role in _WORDED]
    others = [each for role in _RANKED[len(_WORDED) :] for each in filled if each.role is role]
    numbers = [each for each in filled if each.role in (Role.NUMBER, Role.ID, Role.COUNT)]
    if not worded and not others:
        return numbers[-2:]  # sums and their results
    # Numbers after the words are their meanings: "tres, 3". Before them they are mostly ids.
    first = (worded + others)[0]
    is_counting = not set(_NUMERALS.split()).isdisjoint(map(str.lower, first.texts))
    meant = [n for n in numbers if is_counting or (n.index > first.index and n.role is Role.NUMBER)]
    return worded + (meant + others if is_counting else others + meant)


def _on_faces(ranked: list[Field], faces: Faces) -> tuple[int, int] | None:
    front, back = (
        [each for each in ranked if each.index in it] for it in (faces.front, faces.back)
    )
    if not front or not back:
        return None
    # A card that asks with a recording alone has both its sides on the back.
    if not front[0].texts and sum(bool(each.texts) and each.role in _WORDED for each in back) > 1:
        return _best_pair(back)
    return front[0].index, _named(back, Role.RESPONSE)


def _best_pair(ranked: list[Field]) -> tuple[int, int]:
    unnamed = [each for each in ranked if each.role is not Role.RESPONSE or len(ranked) < 2]
    # Of three languages or more, one in another script is likelier to be the one studied.
    if sum(each.role is Role.CUE for each in unnamed) > 2:
        unnamed.sort(key=lambda each: each.is_latin)
    first = _named(unnamed or ranked, Role.CUE)
    cue = next(each for each in ranked if each.index == first)
    rest = [each for each in ranked if each is not cue]
    # Beside another script, the meaning is likelier to be the column in Latin letters.
    rest.sort(key=lambda each: each.role not in _WORDED or not (cue.is_latin or each.is_latin))
    second = _named(rest, Role.RESPONSE)
    is_named = cue.role is Role.CUE or any(each.role is Role.RESPONSE for each in rest)
    return (first, second) if is_named else (min(first, second), max(first, second))


def _named(ranked: list[Field], role: Role) -> int:
    if not ranked:
        raise BadInput(
            "A deck needs two columns of text, and this has only one. Put a comma, a semicolon, "
            'a tab or " - " between each word and its meaning.',
            code="one_column",
        )
    return next((each for each in ranked if each.role is role), ranked[0]).index

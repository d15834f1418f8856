"""A package's notes as items, each note type by its own templates, and their history."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.words.decks.anki.collection import NoteType, open_collection
from wordhall.words.decks.anki.package import Package
from wordhall.words.decks.anki.progress import Progress
from wordhall.words.decks.builder import DeckBuilder
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import DICTATION, PRODUCE, UNDERSTAND, PastAnswer, gap_card
from wordhall.words.decks.media import MediaIntake
from wordhall.words.decks.rows import RowReader
from wordhall.words.decks.sides import DeckChoices
from wordhall.words.files.tables.table import Row, Table


class Notes:
    """`main` reads the commonest note type, to which any choice of columns applies."""

    def __init__(self, package: Package, choices: DeckChoices, media: MediaIntake) -> None:
        with open_collection(package) as collection:
            self._notes, self._progress = collection.notes(), Progress(collection)
        if not self._notes:
            raise BadInput("The file has no notes.")
        self._types, self._is_swapped = collection.note_types, choices.swap
        self.remarks: list[Message] = []
        self._find_media = cache(lambda called: media.take(package.media(called), called))
        by_type: dict[object, list[Row]] = defaultdict(list)
        for _, kind, row in self._notes:
            by_type[kind].append(row)
        self._readers: dict[object, RowReader] = {}
        self._refusals: list[BadInput] = []
        for kind, rows in sorted(by_type.items(), key=lambda each: -_pairs_in(each[1])):
            self._add_reader(kind, rows, choices)
        if not self._readers:
            raise self._refusals[0]
        self.main = next(iter(self._readers.values()))

    def add_to(self, builder: DeckBuilder) -> None:
        for _, kind, row in self._notes:
            if reader := self._readers.get(kind):
                reader.add(row, builder)
            else:
                builder.skip(
                    Message(
                        "its note type has only one field with anything in it", code="one_field"
                    )
                )
        self.remarks += [note for reader in self._readers.values() for note in reader.notes()]

    def history(self, items: Mapping[int, Item]) -> list[PastAnswer]:
        """`items` are keyed by their notes' places."""
        found = {self._notes[place][0]: (self._notes[place][1], it) for place, it in items.items()}
        direction = cache(self._direction)
        history: list[PastAnswer] = []
        in_use = self._progress.in_use
        for note, template in self._progress.cards:
            if note in found:
                kind, item = found[note]
                card = gap_card(template + 1) if item.cloze else direction(kind, template)
                past = list(self._progress.of(note, template, item.id, card))
                # Two of a note's templates may ask the same way, with only one suspended.
                if not item.cloze and any(direction(kind, it) == card for it in in_use[note]):
                    past = [each for each in past if each.action != "set_aside"]
                history += past
        return sorted(history, key=lambda each: each.at)

    def _direction(self, kind: object, template: int) -> str:
        """A card that asks in some other way, as by ear alone, counts as one to understand."""
        chosen, front = self._readers[kind].choices, self._types[kind].faces(template).front
        if chosen.spelling:
            return DICTATION
        asks_for_cue = chosen.response_column in front and chosen.cue_column not in front
        return PRODUCE if asks_for_cue != self._is_swapped else UNDERSTAND

    def _add_reader(self, kind: object, rows: list[Row], choices: DeckChoices) -> None:
        note_type: NoteType = self._types[kind]
        table = Table("", iter(rows), note_type.fields, html=True, notes=self.remarks)
        assumed = None
        if main := next(iter(self._readers.values()), None):
            assumed = main.choices.cue_language or "en", main.choices.response_language or "en"
            choices = replace(choices, cue_column=None, response_column=None, reading_column=None)
        try:
            faces = note_type.faces(0)
            self._readers[kind] = RowReader(table, choices, self._find_media, faces, assumed)
        except BadInput as refusal:
            if refusal.code != "one_column":
                raise
            self._refusals.append(refusal)


def _pairs_in(rows: list[Row]) -> int:
    return sum("{{c" not in "".join(row.cells) for row in rows)

"""A deck as a file."""

from collections.abc import Iterator
from typing import Literal

from wordhall.hall.vocabulary.decks.shelf import DeckShelf
from wordhall.words.decks.history import Histories
from wordhall.words.decks.writer import deck_csv

DeckFormat = Literal["json", "csv", "apkg"]

MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "apkg": "application/zip"}


def deck_file(
    decks: DeckShelf, name: str, form: DeckFormat, histories: Histories, now: float
) -> Iterator[bytes]:
    if form == "apkg":
        from wordhall.words.decks.anki.writer import deck_package

        return deck_package(decks.get(name), decks.media, histories, now)
    return map(str.encode, deck_csv(decks.get(name)) if form == "csv" else decks.goal(name))

"""A deck as a file."""

from collections.abc import Iterator
from typing import Literal

from wordhall.hall.vocabulary.decks.shelf import DeckShelf, Only
from wordhall.words.decks.history import Histories
from wordhall.words.decks.writer import deck_csv

DeckFormat = Literal["json", "csv", "apkg"]

MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "apkg": "application/zip"}


def deck_file(
    decks: DeckShelf,
    name: str,
    form: DeckFormat,
    histories: Histories,
    now: float,
    only: Only = None,
) -> Iterator[bytes]:
    if form == "json":
        return map(str.encode, decks.goal(name, only))
    deck, credit = decks.get(name, only), decks.credit(name)
    if form == "csv":
        return map(str.encode, deck_csv(deck, credit))
    from wordhall.words.decks.anki.writer import deck_package

    return deck_package(deck, decks.media, histories, now, decks.origin(name), credit)

"""Writing a deck as an Anki package, with its media and any history."""

import html
import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from tempfile import TemporaryFile
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import genanki

from wordhall.words.decks.cloze import gaps_in
from wordhall.words.decks.deck import Deck, Item, Phrase
from wordhall.words.decks.history import PRODUCE, RESET, UNDERSTAND, Histories, gap_card
from wordhall.words.decks.media import Fetch
from wordhall.words.files.streams import MEGABYTE

_DAY = 24 * 3600
_REVIEW, _MANUAL, _USUAL_FACTOR = 2, 4, 2500
_STYLE = ".card { font: 28px sans-serif; text-align: center } small { display: block }"


def deck_package(deck: Deck, fetch: Fetch, histories: Histories, now: float) -> Iterator[bytes]:
    with TemporaryFile() as file:
        with ZipFile(file, "w") as archive:
            archive.writestr("collection.anki2", _collection(deck, histories, now), ZIP_DEFLATED)
            index: dict[int, str] = {}
            for name in sorted({name for item in deck.items for name in item.media()}):
                if content := fetch(name):
                    archive.writestr(str(len(index)), content)
                    index[len(index)] = name
            archive.writestr("media", json.dumps(index))
        file.seek(0)
        yield from iter(lambda: file.read(MEGABYTE), b"")


def _collection(deck: Deck, histories: Histories, now: float) -> bytes:
    pairs = _pair_model(next((item for item in deck.items if not item.cloze), deck.items[0]))
    subdecks: dict[str, Any] = {}
    notes = []
    for place, item in enumerate(deck.items):
        name = "::".join(filter(None, (deck.title or "Wordhall", item.subdeck)))
        if name not in subdecks:
            subdecks[name] = genanki.Deck(_number(name), name)
        fields = _fields(item, (item.id, PRODUCE) in histories)
        tags = [tag.replace(" ", "_") for tag in item.tags]
        model = genanki.CLOZE_MODEL if item.cloze else pairs
        note = genanki.Note(model, fields, tags=tags, guid=_guid(deck, item), due=place)
        if item.cloze:  # genanki does not know the gaps that are numbered "c1,2"
            note.cards = [genanki.Card(gap - 1) for gap in gaps_in(item.cloze)]
        subdecks[name].add_model(model)
        notes.append((note, subdecks[name].deck_id))
    with closing(sqlite3.connect(":memory:")) as database:
        cursor, ids = database.cursor(), count(int(now * 1000))
        genanki.Package(list(subdecks.values())).write_to_db(cursor, now, ids)
        for note, deck_id in notes:  # in the deck's order, across its subdecks
            note.write_to_db(cursor, now, deck_id, ids)
        _write_history(database, deck, histories)
        database.commit()
        return database.serialize()


def _guid(deck: Deck, item: Item) -> str:
    """Anki takes notes with one guid for the same note, and many decks number their items alike."""
    return f"{item.id}-{_number(deck.title):x}" if item.id.isdecimal() else item.id


def _number(name: str) -> int:
    return (1 << 32) + zlib.crc32(name.encode())


def _pair_model(first: Item) -> Any:
    cue, response = f"Cue ({first.cue.language})", f"Response ({first.response.language})"
    rest = ["Cue reading", "Response reading", "Sentence", "Sentence translation"]
    below = "".join(f"<small>{{{{{name}}}}}</small>" for name in rest)

    def card(name: str, front: str, back: str) -> dict[str, str]:
        answer = f"{{{{FrontSide}}}}<hr id=answer>{{{{{back}}}}}{below}"
        return {"name": name, "qfmt": front, "afmt": answer}

    return genanki.Model(
        _number(cue + response),
        f"Wordhall {first.cue.language}-{first.response.language}",
        [{"name": name} for name in (cue, response, *rest, "Reverse id")],
        [
            card("Understand", f"{{{{{cue}}}}}", response),
            card("Produce", f"{{{{#Reverse id}}}}{{{{{response}}}}}{{{{/Reverse id}}}}", cue),
        ],
        css=_STYLE,
    )


def _fields(item: Item, is_reversed: bool) -> list[str]:
    said, meant = next(((it.cue, it.response) for it in item.sentences), (None, None))
    if item.cloze:
        return [_html(item.cue, item.cloze), _html(said)]
    readings = [html.escape(side.reading or "") for side in (item.cue, item.response)]
    sides = [_html(item.cue), _html(item.response)]
    return [*sides, *readings, _html(said), _html(meant), "1" * is_reversed]


def _html(phrase: Phrase | None, text: str | None = None) -> str:
    if phrase is None:
        return ""
    picture = f'<br><img src="{phrase.picture}">' if phrase.picture else ""
    sound = f"[sound:{phrase.sound}]" if phrase.sound else ""
    return html.escape(text or phrase.text, quote=False) + picture + sound


def _write_history(database: sqlite3.Connection, deck: Deck, histories: Histories) -> None:
    items = {_guid(deck, item): item for item in deck.items}
    (created,) = database.execute("SELECT crt FROM col").fetchone()
    cards = "SELECT cards.id, ord, guid FROM cards JOIN notes ON notes.id = nid"
    used: set[int] = set()
    for card_id, template, guid in database.execute(cards).fetchall():
        item = items[guid]
        card = gap_card(template + 1) if item.cloze else (UNDERSTAND, PRODUCE)[template]
        if not (past := histories.get((item.id, card))):
            continue
        for place, answer in enumerate(past.answers):
            # The millisecond is the row's key.
            used.add(at := next(it for it in count(int(answer.at * 1000)) if it not in used))
            factor, kind = (
                (0, _MANUAL) if answer.rating == RESET else (_USUAL_FACTOR, min(place, 1))
            )
            row = at, card_id, answer.rating, past.interval, factor, kind
            database.execute("INSERT INTO revlog VALUES (?, ?, -1, ?, ?, 0, ?, 0, ?)", row)
        memory = json.dumps({"s": round(past.stability, 3), "d": round(past.difficulty, 3)})
        database.execute(
            f"UPDATE cards SET type = {_REVIEW}, queue = {_REVIEW}, factor = {_USUAL_FACTOR}, "
            "due = ?, ivl = ?, reps = ?, lapses = ?, data = ? WHERE id = ?",
            [
                int((past.due - created) // _DAY),
                max(1, past.interval),
                len(past.answers),
                past.lapses,
                memory,
                card_id,
            ],
        )

"""Writing a deck as an Anki package, with its media and any history."""

import html
import json
import re
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from tempfile import TemporaryFile
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import genanki

from wordhall.words.decks.builder import EXPORTED, digest
from wordhall.words.decks.cloze import card_for_gap, gaps_in
from wordhall.words.decks.clues import clue_to, letters_of
from wordhall.words.decks.deck import Deck, Item, Phrase, first_pair
from wordhall.words.decks.history import DICTATION, PRODUCE, UNDERSTAND, CardHistory, Histories
from wordhall.words.decks.media import Fetch
from wordhall.words.files.streams import MEGABYTE

_REVIEW, _SUSPENDED, _MANUAL, _USUAL_FACTOR = 2, -1, 4, 2500
# Due days count from here. With the offset stated, Anki counts them by the importer's calendar.
_CREATED = datetime(2020, 1, 1, 4, tzinfo=UTC)
_CALENDAR = {"schedVer": 2, "rollover": 4, "creationOffset": 0}
_STYLE = """.card { font: 28px sans-serif; text-align: center } small { display: block }
.cloze { font-weight: bold } footer { margin-top: 2em; font-size: 12px }"""


def deck_package(
    deck: Deck, fetch: Fetch, histories: Histories, now: float, origin: str = "", credit: str = ""
) -> Iterator[bytes]:
    """`origin` tells the deck from every other for good. With none, its title has to serve."""
    with TemporaryFile() as file:
        with ZipFile(file, "w") as archive:
            collection = _collection(deck, histories, now, origin or deck.title, _linked(credit))
            archive.writestr("collection.anki2", collection, ZIP_DEFLATED)
            index: dict[int, str] = {}
            for name in sorted({name for item in deck.items for name in item.media()}):
                if content := fetch(name):
                    archive.writestr(str(len(index)), content)
                    index[len(index)] = name
            archive.writestr("media", json.dumps(index))
        file.seek(0)
        yield from iter(lambda: file.read(MEGABYTE), b"")


def _collection(deck: Deck, histories: Histories, now: float, origin: str, credit: str) -> bytes:
    footer = f"<footer>{credit}</footer>" if credit else ""
    first = first_pair(deck.items)
    pairs, gaps = _pair_model(first, footer), _cloze_model(footer)
    spellings = _spelling_model(first.cue.language, footer)
    subdecks: dict[str, Any] = {}
    notes, by_guid = [], {}
    for place, item in enumerate(deck.items):
        name = "::".join(filter(None, (deck.title or "Wordhall", item.subdeck)))
        if name not in subdecks:
            subdecks[name] = genanki.Deck(_number(name), name, credit)
        fields = _fields(item, (item.id, PRODUCE) in histories)
        tags = [tag.replace(" ", "_") for tag in item.tags]
        model = gaps if item.cloze else spellings if item.is_spelling else pairs
        by_guid[guid := _guid(origin, item, model.model_id)] = item
        note = genanki.Note(model, fields, tags=tags, guid=guid, due=place)
        if item.cloze:  # genanki does not know the gaps that are numbered "c1,2"
            note.cards = [genanki.Card(gap - 1) for gap in gaps_in(item.cloze)]
        subdecks[name].add_model(model)
        notes.append((note, subdecks[name].deck_id))
    with closing(sqlite3.connect(":memory:")) as database:
        cursor, ids = database.cursor(), count(int(now * 1000))
        genanki.Package(list(subdecks.values())).write_to_db(cursor, now, ids)
        for note, deck_id in notes:  # in the deck's order, across its subdecks
            note.write_to_db(cursor, now, deck_id, ids)
        _write_history(database, by_guid, histories)
        database.commit()
        return database.serialize()


def _guid(origin: str, item: Item, model_id: int) -> str:
    """Anki updates any note with the same guid, and empties fields to change a note's type.

    So a guid is only ever that of this item, of this deck, as a note of this type. It begins with
    the item's id, by which an import knows the item again.
    """
    return item.id + EXPORTED + digest(origin, str(model_id))


def _number(name: str) -> int:
    return (1 << 32) + zlib.crc32(name.encode())


def _linked(text: str) -> str:
    plain = html.escape(text).replace("{", "&#123;")
    return re.sub(r"https://[\w./-]*[\w/]", r'<a href="\g<0>">\g<0></a>', plain)


def _pair_model(first: Item, footer: str) -> Any:
    cue, response = f"Cue ({first.cue.language})", f"Response ({first.response.language})"
    rest = ["Cue reading", "Response reading", "Sentence", "Sentence translation"]
    below = "".join(f"<small>{{{{{name}}}}}</small>" for name in rest) + footer

    def card(name: str, front: str, back: str) -> dict[str, str]:
        answer = f"{{{{FrontSide}}}}<hr id=answer>{{{{{back}}}}}{below}"
        return {"name": name, "qfmt": front, "afmt": answer}

    return genanki.Model(
        _number(cue + response + footer),
        f"Wordhall {first.cue.language}-{first.response.language}",
        [{"name": name} for name in (cue, response, *rest, "Reverse id")],
        [
            card("Understand", f"{{{{{cue}}}}}", response),
            card("Produce", f"{{{{#Reverse id}}}}{{{{{response}}}}}{{{{/Reverse id}}}}", cue),
        ],
        css=_STYLE,
    )


def _spelling_model(language: str, footer: str) -> Any:
    word = f"Spelling ({language})"
    front = f"{{{{Clue note}}}}{{{{type:{word}}}}}"
    back = f"{front}<hr id=answer>{{{{{word}}}}}<small>{{{{Sentence}}}}</small>{footer}"
    return genanki.Model(
        _number(word + footer),
        f"Wordhall spelling {language}",
        [{"name": name} for name in (word, "Definition", "Sentence", "Clue note")],
        [{"name": "Spell", "qfmt": front, "afmt": back}],
        css=_STYLE,
    )


def _cloze_model(footer: str) -> Any:
    back = "{{cloze:Text}}<small>{{Back Extra}}</small>" + footer
    return genanki.Model(
        _number(back),
        "Wordhall cloze",
        [{"name": "Text"}, {"name": "Back Extra"}],
        [{"name": "Cloze", "qfmt": "{{cloze:Text}}", "afmt": back}],
        css=_STYLE,
        model_type=genanki.Model.CLOZE,
    )


def _fields(item: Item, is_reversed: bool) -> list[str]:
    said, meant = next(((it.cue, it.response) for it in item.sentences), (None, None))
    if item.cloze:
        return [_html(item.cue, item.cloze), _html(said)]
    if item.is_spelling:
        clue = html.escape(clue_to(item).text or letters_of(item.cue))
        return [_html(item.cue), _html(item.response), _html(said), clue]
    readings = [html.escape(side.reading or "") for side in (item.cue, item.response)]
    sides = [_html(item.cue), _html(item.response)]
    return [*sides, *readings, _html(said), _html(meant), "1" * is_reversed]


def _html(phrase: Phrase | None, text: str | None = None) -> str:
    if phrase is None:
        return ""
    picture = f'<br><img src="{phrase.picture}">' if phrase.picture else ""
    sound = f"[sound:{phrase.sound}]" if phrase.sound else ""
    return html.escape(text or phrase.text, quote=False) + picture + sound


def _write_history(
    database: sqlite3.Connection, by_guid: Mapping[str, Item], histories: Histories
) -> None:
    (settings,) = database.execute("SELECT conf FROM col").fetchone()
    settings = json.dumps(json.loads(settings) | _CALENDAR)
    database.execute("UPDATE col SET crt = ?, conf = ?", [int(_CREATED.timestamp()), settings])
    cards = "SELECT cards.id, ord, guid FROM cards JOIN notes ON notes.id = nid"
    used: set[int] = set()
    for card_id, template, guid in database.execute(cards).fetchall():
        item = by_guid[guid]
        sides = (DICTATION,) if item.is_spelling else (UNDERSTAND, PRODUCE)
        card = card_for_gap(item, template + 1) if item.cloze else sides[template]
        if past := card and histories.get((item.id, card)):
            _write_answers(database, card_id, past, used)
            _write_schedule(database, card_id, past)


def _write_answers(
    database: sqlite3.Connection, card_id: int, past: CardHistory, used: set[int]
) -> None:
    days_before = 0
    for place, answer in enumerate(past.answers):
        if answer.action != "scheduled":
            # The millisecond is the row's key.
            used.add(at := next(it for it in count(round(answer.at * 1000)) if it not in used))
            is_reset = answer.action == "reset"
            factor, kind = (0, _MANUAL) if is_reset else (_USUAL_FACTOR, min(place, 1))
            row = at, card_id, answer.rating, past.interval, days_before, factor, kind
            database.execute("INSERT INTO revlog VALUES (?, ?, -1, ?, ?, ?, ?, 0, ?)", row)
        days_before = answer.interval


def _write_schedule(database: sqlite3.Connection, card_id: int, past: CardHistory) -> None:
    if past.stability and past.difficulty:
        memory = json.dumps({"s": round(past.stability, 3), "d": round(past.difficulty, 3)})
        due = (past.due - _CREATED.date()).days
        database.execute(
            f"UPDATE cards SET type = {_REVIEW}, queue = {_REVIEW}, factor = {_USUAL_FACTOR}, "
            "due = ?, ivl = ?, reps = ?, lapses = ?, data = ? WHERE id = ?",
            [due, max(1, past.interval), len(past.answers), past.lapses, memory, card_id],
        )
    if past.is_aside:
        database.execute(f"UPDATE cards SET queue = {_SUSPENDED} WHERE id = ?", [card_id])

"""`wordhall decks`."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from wordhall.cli.output import write_out
from wordhall.cli.running import tell
from wordhall.cli.sources import stored_words
from wordhall.cli.vocabulary.doubts import advice
from wordhall.words.decks.deck import first_pair
from wordhall.words.decks.reader import DeckChoices, ParsedDeck, load_deck
from wordhall.words.files.streams import open_file

if TYPE_CHECKING:
    from wordhall.site.vocabulary.decks.importing import DeckPreview

_ITEMS_SHOWN = 3


def run(action: str, **options: Any) -> None:
    actions: Any = {"check": _check, "import": _import, "list": _list, "export": _export}
    actions[action](**options)


def _choices(**choices: Any) -> DeckChoices:
    """People count columns from 1, and programs from 0."""
    for name, value in choices.items():
        if name.endswith("_column") and value is not None:
            choices[name] = value - 1
    return DeckChoices(**choices)


def _check(file: str, as_json: bool, **choices: Any) -> None:
    read = load_deck(file, _choices(**choices))
    deck, first = read.deck, first_pair(read.deck.items)
    if as_json:
        report = {
            "title": deck.title,
            "items": [
                {"id": each.id, "cue": each.cue.text, "response": each.response.text}
                for each in deck.items
            ],
            "skipped": [
                {"item": each.item, "reason": each.reason, "line": each.line}
                for each in read.skipped
            ],
            "format": read.format,
            "encoding": read.encoding,
            "notes": read.notes,
            "doubts": read.doubts,
            "media": read.media_count,
            "answers": read.answer_count,
            "parts": list(map(asdict, read.parts)),
        }
        print(json.dumps(report))
        return
    print(f"{deck.title}: {len(deck.items)} items")
    encoding = f" in {read.encoding}" if read.encoding else ""
    print(
        f"Read as {read.format}{encoding}, from {first.cue.language} to {first.response.language}:"
    )
    for item in deck.items[:_ITEMS_SHOWN]:
        sides = (item.cue, item.response) if item.response.key else (item.cue,)
        print(" ", " - ".join(it.text + (f" ({it.reading})" if it.reading else "") for it in sides))
    if read.media_count or read.answer_count:
        print(f"Sounds and pictures: {read.media_count:,}. Past answers: {read.answer_count:,}.")
    if read.parts:
        print("Parts:", ", ".join(f"{each.name} ({each.size})" for each in read.parts))
    for line in _report(read):
        print(line)


def _import(
    file: str, name: str | None, replace: bool, afresh: bool, database: str | None, **choices: Any
) -> None:
    from wordhall.site.vocabulary.decks.actions.whole import publish_deck
    from wordhall.site.vocabulary.uploads import UploadedFile

    with (
        stored_words(database) as site,
        TemporaryDirectory() as folder,
        open_file(file) as stream,
    ):
        # A copy, since a pipe can be read only once.
        with (copy := Path(folder, "deck")).open("wb") as written:
            shutil.copyfileobj(stream, written)
        sent = UploadedFile(copy, Path(file).name)
        saved, read = site.run(publish_deck, sent, _choices(**choices), name, replace, afresh)
    for line in _report(read):
        tell(line)
    print(f"Imported {saved.size} items as {saved.name}")


def _report(read: "ParsedDeck | DeckPreview") -> list[str]:
    ways = advice(read.doubts, "--cue-column N and --response-column N")
    return [*read.notes, *ways, *(each.note for each in read.skipped)]


def _list(as_json: bool, database: str | None) -> None:
    from wordhall.site.vocabulary.decks.views import listing

    with stored_words(database) as site:
        for deck in site.run(listing):
            fields = {"name": deck.name, "title": deck.title, "size": deck.size}
            print(
                json.dumps(fields) if as_json else f"{deck.name}: {deck.title}, {deck.size} items"
            )


def _export(name: str, file: str | None, form: Any, database: str | None) -> None:
    from wordhall.site.vocabulary.decks.exports import MEDIA_TYPES, deck_file

    ending = (file or "").lower().rpartition(".")[2]
    form = form or (ending if ending in MEDIA_TYPES else "json")
    with stored_words(database) as site:
        write_out(site.run(deck_file, None, name, form)[1], file)

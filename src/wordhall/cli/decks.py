"""`wordhall decks`."""

import json
from dataclasses import asdict
from typing import Any

from wordhall.cli.output import write_out
from wordhall.cli.running import tell
from wordhall.cli.sources import stored_words
from wordhall.words.decks.reading import DeckChoices, DeckReading, load_deck
from wordhall.words.decks.writing import deck_csv

_ITEMS_SHOWN = 3


def run(action: str, **options: Any) -> None:
    actions: Any = {"check": _check, "import": _import, "list": _list, "export": _export}
    actions[action](**options)


def _read(file: str, **choices: Any) -> DeckReading:
    """People count columns from 1, and programs from 0."""
    for name, value in choices.items():
        if name.endswith("_column") and value is not None:
            choices[name] = value - 1
    return load_deck(file, DeckChoices(**choices))


def _check(as_json: bool, **choices: Any) -> None:
    read = _read(**choices)
    deck, first = read.deck, read.deck.items[0]
    if as_json:
        report = {
            "title": deck.title,
            "items": [
                {"cue": each.cue.text, "response": each.response.text} for each in deck.items
            ],
            "skipped": list(map(asdict, read.skipped)),
            "format": read.format,
            "encoding": read.encoding,
            "notes": read.notes,
        }
        print(json.dumps(report))
        return
    print(f"{deck.title}: {len(deck.items)} items")
    encoding = f" in {read.encoding}" if read.encoding else ""
    print(
        f"Read as {read.format}{encoding}, from {first.cue.language} to {first.response.language}:"
    )
    for item in deck.items[:_ITEMS_SHOWN]:
        reading = f" ({item.cue.reading})" if item.cue.reading else ""
        print(f"  {item.cue.text}{reading} - {item.response.text}")
    for line in _report(read):
        print(line)


def _import(name: str | None, replace: bool, database: str | None, **choices: Any) -> None:
    read = _read(**choices)
    for line in _report(read):
        tell(line)
    with stored_words(database) as stored:
        saved = stored.decks.add_to_site(read, name, replace)
    print(f"Imported {saved.size} items as {saved.name}")


def _report(read: DeckReading) -> list[str]:
    return [*read.notes, *(f"Skipped {each.place}: {each.reason}." for each in read.skipped)]


def _list(as_json: bool, database: str | None) -> None:
    with stored_words(database) as stored:
        for deck in stored.decks.listing():
            fields = {"name": deck.name, "title": deck.title, "size": deck.size}
            print(
                json.dumps(fields) if as_json else f"{deck.name}: {deck.title}, {deck.size} items"
            )


def _export(name: str, file: str | None, form: str | None, database: str | None) -> None:
    is_csv = form == "csv" if form else (file or "").lower().endswith(".csv")
    with stored_words(database) as stored:
        write_out(deck_csv(stored.decks.get(name)) if is_csv else [stored.decks.source(name)], file)

"""`wordhall decks`."""

import json
import time
from dataclasses import asdict
from typing import Any

from wordhall.errors import BadInput
from wordhall.hall.decks import open_decks
from wordhall.hall.refusals import Conflict
from wordhall.library.memory import read_goal
from wordhall.web.settings import read_settings
from wordhall.words.goal_file import load_goal


def run(action: str, **options: Any) -> None:
    {"check": _check, "import": _import, "list": _list}[action](**options)  # type: ignore[operator]


def _check(file: str, as_json: bool) -> None:
    goal = load_goal(file)
    if as_json:
        items = [{"cue": item.cue.text, "response": item.response.text} for item in goal.deck.items]
        skipped = list(map(asdict, goal.skipped))
        print(json.dumps({"title": goal.deck.title, "items": items, "skipped": skipped}))
        return
    print(f"{goal.deck.title}: {len(goal.deck.items)} items")
    for each in goal.skipped:
        print(f"Skipped item {each.item}: {each.reason}.")


def _import(file: str, name: str | None, replace: bool, database: str | None) -> None:
    goal = read_goal(file)
    with open_decks(read_settings(database=database).database) as decks:
        try:
            saved = decks.add(goal, name, time.time(), replace)
        except Conflict as taken:
            raise BadInput(f"{taken} Give another --name, or --replace it.") from None
    print(f"Imported {saved.size} items as {saved.name}")


def _list(as_json: bool, database: str | None) -> None:
    with open_decks(read_settings(database=database).database) as decks:
        for deck in decks.listing():
            line = f"{deck.name}: {deck.title}, {deck.size} items"
            print(json.dumps(asdict(deck)) if as_json else line)

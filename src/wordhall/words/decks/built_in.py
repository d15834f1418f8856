"""The decks that ship with Wordhall."""

import json
from functools import cache
from pathlib import Path

from wordhall.words.decks.builder import DeckBuilder
from wordhall.words.decks.deck import Deck
from wordhall.words.decks.iknow import Original, read_goal
from wordhall.words.decks.media import MediaIntake

_FOLDER = Path(__file__).parent.parent / "data" / "decks"


@cache
def built_in_decks() -> dict[str, Deck]:
    return {path.stem: built_in_goal(path.stem)[0] for path in sorted(_FOLDER.glob("*.json"))}


def built_in_goal(name: str) -> tuple[Deck, Original]:
    goal = json.loads((_FOLDER / f"{name}.json").read_bytes())
    return read_goal(goal, name, DeckBuilder(), MediaIntake())


@cache
def built_in_credit(name: str) -> str:
    return str(built_in_goal(name)[1].goal["description"])

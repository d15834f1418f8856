"""The site's decks: the built-in ones and the imported ones, each known by a name."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache

from wordhall.errors import BadInput, quote
from wordhall.games.context import Instant
from wordhall.hall.refusals import Conflict
from wordhall.store.database import Database
from wordhall.store.decks import DeckStore, DeckSummary
from wordhall.words.deck import Deck
from wordhall.words.goal_file import Goal, built_in_decks, parse_goal

__all__ = ["DeckSummary", "Decks", "open_decks"]


class Decks:
    def __init__(self, store: DeckStore) -> None:
        self._store = store
        # The time of saving is part of the key, so that a replaced deck is read again.
        self._load = lru_cache(maxsize=16)(
            lambda name, _at: parse_goal(store.goal(name), name).deck
        )

    def listing(self) -> list[DeckSummary]:
        built_in = built_in_decks().items()
        shipped = [DeckSummary(name, deck.title, len(deck.items)) for name, deck in built_in]
        # A later release may ship a name that the site already uses; the site's deck wins.
        return list({each.name: each for each in (*shipped, *self._store.saved())}.values())

    def get(self, name: str) -> Deck:
        wanted = _name_from(name)
        for summary, saved_at in self._store.saved().items():
            if summary.name == wanted:
                return self._load(wanted, saved_at)
        if wanted not in built_in_decks():
            raise BadInput(f"There is no deck {quote(name)}.", code="no_such_deck")
        return built_in_decks()[wanted]

    def add(self, goal: Goal, name: str | None, now: Instant, replace: bool) -> DeckSummary:
        """Games that have begun keep their cards, whatever happens to their deck."""
        deck = goal.deck
        summary = DeckSummary(_name_from(name or deck.title), deck.title, len(deck.items))
        if not summary.name:
            raise BadInput("A deck's name needs a letter or a digit.")
        hides_built_in = summary.name in built_in_decks() and not replace
        if hides_built_in or not self._store.save(summary, goal.source, now, replace):
            raise Conflict(f"There is already a deck {quote(summary.name)}.", code="name_taken")
        return summary


@contextmanager
def open_decks(database: str) -> Iterator[Decks]:
    """The decks of a site that need not be running."""
    with closing(Database(database)) as opened:
        yield Decks(DeckStore(opened))


def _name_from(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.casefold()))[:100]

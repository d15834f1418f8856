"""One player at one deck, at one moment."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Self
from zoneinfo import ZoneInfo

from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx, name_from
from wordhall.site.learning.notebooks import OpenDeck, SiteNotebook
from wordhall.site.learning.queries.notebook import AnswerKey, StoredNotebook
from wordhall.site.learning.queries.progress import LearnerSettings, settings_of, visited_decks
from wordhall.site.vocabulary.decks.access import Handout, handout_at
from wordhall.site.vocabulary.decks.hooks import Grant
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.study.learner import Learner


class Sitting:
    def __init__(self, tx: Tx, player: Player, handout: Handout) -> None:
        self._tx, self.address = tx, handout.address
        self.settings = settings_of(tx, player.id)
        self.now = local_time(tx, self.settings)
        self.stored = notebook_of(tx, player, handout)
        deck, cache = whole_deck(tx, handout.name), tx.site.shared(_open_decks)
        # What is cached keeps its deck alive, so no other can have that id.
        whole = tx.cached(cache, id(deck), partial(OpenDeck, deck))
        self._opened: OpenDeck = whole if handout.only is None else whole.part(handout.only)
        self.deck = self._opened.deck

    @classmethod
    def at(cls, tx: Tx, player: Player, address: str) -> Self:
        return cls(tx, player, handout_at(tx, player, address))

    def notebook(
        self, only: Sequence[str] | None = None, key: AnswerKey | None = None
    ) -> SiteNotebook:
        return SiteNotebook(
            self._tx, self.stored, self._opened, self.settings.directions, only, key
        )

    def learner(self, only: Sequence[str] | None = None, key: AnswerKey | None = None) -> Learner:
        notebook, lookalikes = self.notebook(only, key), self._opened.lookalikes
        return Learner(self.deck, lookalikes, notebook, self.settings, self.stored.id)


def notebook_of(tx: Tx, player: Player, handout: Handout) -> StoredNotebook:
    return StoredNotebook(tx, player.id, name_from(handout.name), handout.only is not None)


def local_time(tx: Tx, settings: LearnerSettings) -> datetime:
    return datetime.fromtimestamp(tx.now, ZoneInfo(settings.zone))


def deck_grants(tx: Tx, player_id: str, deck: str | None) -> list[Grant]:
    """A player keeps the words of which they have cards."""
    return [
        Grant(name, "game" if limited else "link", StoredNotebook(tx, player_id, name).sides)
        for name, limited in visited_decks(tx, player_id, deck)
    ]


def _open_decks(site: Site) -> Cache[OpenDeck]:
    return Cache(64)

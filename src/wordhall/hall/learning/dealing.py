"""Which of a deck's items a player's games should deal."""

import json
from collections.abc import Sequence
from random import Random

from wordhall.games.context import Instant
from wordhall.hall.vocabulary.decks.shelf import DeckShelf
from wordhall.hall.vocabulary.ownership import name_from
from wordhall.store.database import Database
from wordhall.store.study.notebook import StoredNotebook

_WINDOW, _MOST_PASSED_OVER = 60, 20
_WEAK_SECONDS = 24 * 3600


class Needs:
    """One player's, for one deal: due and weak items, and then a walk through all the rest.

    What a game passes over, as it clashes with another item, leads the walk next time.
    """

    def __init__(
        self, database: Database, decks: DeckShelf, player_id: str, now: Instant, chance: Random
    ) -> None:
        self._database, self._decks, self._player_id = database, decks, player_id
        self._now, self._chance = now, chance
        self._stored: StoredNotebook | None = None
        self._ahead: list[tuple[int | None, str]] = []
        self._position = 0
        self._dealt: set[str] = set()

    def wanted(self, deck: str) -> list[str]:
        stored = self._stored = StoredNotebook(self._database, self._player_id, name_from(deck))
        weak = list({card.item_id: None for card in stored.waiting(self._now + _WEAK_SECONDS)})
        self._position, passed_over = json.loads(stored.dealing() or "[0, []]")
        ahead = self._decks.ids_from(deck, self._position, _WINDOW)
        ahead += [
            each
            for each in self._decks.ids_from(deck, 0, _WINDOW - len(ahead))
            if each not in ahead
        ]
        met = stored.cards_of(item_id for _, item_id in ahead)
        self._ahead = [(None, item_id) for item_id in passed_over]
        self._ahead += [each for each in ahead if each[1] not in met]
        self._position = ahead[-1][0] + 1
        return self._chance.sample(weak, len(weak)) + [item_id for _, item_id in self._ahead]

    def dealt(self, item_ids: Sequence[str]) -> None:
        self._dealt.update(item_ids)

    def save(self) -> None:
        """Once the game has been made."""
        if self._stored is None:
            return
        reached = [at for at, (_, item_id) in enumerate(self._ahead) if item_id in self._dealt]
        if self._ahead and not reached and len(self._dealt) > 1:
            return  # the board was full of weak items
        passed = self._ahead[: reached[-1] + 1 if reached else None]
        following = (it for it, _ in self._ahead[len(passed) :] if it is not None)
        left = [item_id for _, item_id in passed if item_id not in self._dealt]
        left += [item_id for it, item_id in self._ahead[len(passed) :] if it is None]
        dealing = [next(following, self._position), [*dict.fromkeys(left)][-_MOST_PASSED_OVER:]]
        self._stored.save_dealing(json.dumps(dealing), self._now)

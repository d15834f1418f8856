"""Which of a deck's items a player's games should deal."""

import json
from collections.abc import Sequence

from wordhall.site.common import Player, Tx, name_from
from wordhall.site.learning.queries.notebook import NotebookRow, StoredNotebook
from wordhall.site.learning.queries.writing import save_dealing
from wordhall.site.vocabulary.decks.access import access_at
from wordhall.site.vocabulary.decks.opening import open_to_deal
from wordhall.site.vocabulary.decks.source import ids_from

_WINDOW, _MOST_PASSED_OVER = 60, 20
_DUE_SECONDS = 24 * 3600


class ItemPicker:
    """One player's, for one deal: items missed lately, those due, and a walk through all the rest.

    What a game passes over, as it clashes with another item, leads the walk next time.
    """

    def __init__(self, tx: Tx, player: Player) -> None:
        self._tx, self._player, self._now, self._chance = tx, player, tx.now, tx.site.chance
        self._row: NotebookRow | None = None
        self._ahead: list[tuple[int | None, str]] = []
        self._position = 0
        self._dealt: set[str] = set()

    def missed(self, deck: str) -> list[str]:
        allowed = access_at(self._tx, self._player, deck)
        cards = StoredNotebook.of(self._tx, self._player.id, name_from(allowed.name)).missed()
        cards.sort(key=lambda card: (-(card.missed_day or 0), self._chance.random()))
        return [*dict.fromkeys(card.item_id for card in cards)]

    def wanted(self, deck: str) -> list[str]:
        allowed = access_at(self._tx, self._player, deck)
        self._row = NotebookRow.of(
            self._player.id, name_from(allowed.name), allowed.only is not None
        )
        stored = StoredNotebook(self._tx, self._row.id)
        due = [*stored.learning(), *stored.due(self._now + _DUE_SECONDS, most=_WINDOW)]
        self._chance.shuffle(due)
        self._position, passed_over = json.loads(stored.dealing() or "[0, []]")
        source = open_to_deal(self._tx, allowed)
        ahead = ids_from(source, self._position, _WINDOW)
        ahead += [each for each in ids_from(source, 0, _WINDOW - len(ahead)) if each not in ahead]
        met = stored.cards_of(item_id for _, item_id in ahead)
        self._ahead = [(None, item_id) for item_id in passed_over]
        self._ahead += [each for each in ahead if each[1] not in met]
        self._position = ahead[-1][0] + 1
        unmet = [item_id for _, item_id in self._ahead]
        return [*dict.fromkeys([*self.missed(deck), *(card.item_id for card in due), *unmet])]

    def dealt(self, item_ids: Sequence[str]) -> None:
        self._dealt.update(item_ids)

    def save(self) -> None:
        """Once the game has been made."""
        if self._row is None:
            return
        reached = [at for at, (_, item_id) in enumerate(self._ahead) if item_id in self._dealt]
        if self._ahead and not reached and len(self._dealt) > 1:
            return  # the board was full of missed and due items
        passed = self._ahead[: reached[-1] + 1 if reached else None]
        following = (it for it, _ in self._ahead[len(passed) :] if it is not None)
        left = [item_id for _, item_id in passed if item_id not in self._dealt]
        left += [item_id for it, item_id in self._ahead[len(passed) :] if it is None]
        dealing = [next(following, self._position), [*dict.fromkeys(left)][-_MOST_PASSED_OVER:]]
        save_dealing(self._tx, self._row, json.dumps(dealing))

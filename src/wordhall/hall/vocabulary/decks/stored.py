"""A stored deck, of which a game reads only the items that it deals."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from random import Random

from wordhall.store.decks import DeckStore
from wordhall.words.decks.deck import Deck, Item

_DRAWN_AT_ONCE = 40


class StoredDeck:
    """One revision of a deck."""

    def __init__(self, store: DeckStore, item_set: str, title: str) -> None:
        self._store, self.item_set, self.title = store, item_set, title

    @cached_property
    def whole(self) -> Deck:
        return Deck(self.title, tuple(self._store.items(self.item_set)))

    @property
    def items(self) -> tuple[Item, ...]:
        return self.whole.items

    def find(self, ids: Iterable[str]) -> list[Item]:
        wanted = list(ids)
        return self._store.find(self.item_set, wanted) if wanted else []

    def shuffled(self, chance: Random) -> Iterator[Item]:
        """A few at random positions, which are all that most games need, and then the rest."""
        end = self._store.end_position(self.item_set)
        drawn = self._store.at(self.item_set, chance.sample(range(end), min(end, _DRAWN_AT_ONCE)))
        yield from chance.sample(drawn, len(drawn))
        seen = {item.id for item in drawn}
        yield from (item for item in self.whole.shuffled(chance) if item.id not in seen)

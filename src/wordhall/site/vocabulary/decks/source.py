"""Opening decks, built in or stored."""

from collections.abc import Iterator
from functools import partial
from random import Random

from wordhall.errors import BadInput
from wordhall.refusals import NotFound, as_bad_input
from wordhall.runtime.cache import Cache
from wordhall.site.common import Site, Tx, name_from
from wordhall.site.common.memory import Remembered, memory
from wordhall.site.vocabulary.decks.loaded import LoadedDecks
from wordhall.site.vocabulary.decks.queries.decks import DECKS, ItemSet, SavedDeck
from wordhall.site.vocabulary.decks.queries.items import end_position
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Deck, Item

_DRAWN_AT_ONCE = 40


class StoredDeck(ItemSet):
    """One revision of a deck, of which a game reads only the items that it deals."""

    def __init__(self, tx: Tx, saved: SavedDeck) -> None:
        if not saved.item_set:  # a deck of format 1 that could not be split
            raise BadInput("This deck cannot be read. Import its file again.")
        super().__init__(tx, saved.item_set)
        self.title, self.saved = saved.title, saved
        self._load = partial(tx.site.shared(LoadedDecks).stored, tx, saved)

    @property
    def whole(self) -> Deck:
        return self._load().whole.deck

    @property
    def items(self) -> tuple[Item, ...]:
        return self.whole.items

    def shuffled(self, chance: Random) -> Iterator[Item]:
        """A few at random positions, which are all that most games need, and then the rest."""
        end = end_position(self._tx, self.item_set)
        drawn = self.at(chance.sample(range(end), min(end, _DRAWN_AT_ONCE)))
        yield from chance.sample(drawn, len(drawn))
        seen = {item.id for item in drawn}
        yield from (item for item in self.whole.shuffled(chance) if item.id not in seen)


def remembered_deck(tx: Tx, name: str) -> SavedDeck | None:
    """Its row, for those who only read it."""

    def find() -> SavedDeck | None:
        tx.depend_on(name_from(name))
        return DECKS.find(tx, name)

    return tx.remembered(tx.site.shared(_rows), name_from(name), find)


def _rows(site: Site) -> Cache[Remembered[SavedDeck | None]]:
    return memory(8, lambda _: 1500)


def saved_deck(tx: Tx, name: str) -> SavedDeck:
    if (saved := DECKS.find(tx, name)) is None:
        raise no_such_deck(name)
    return saved


def no_such_deck(name: str) -> NotFound:
    return NotFound(
        "There is no deck {name:quoted}.",
        for_player="That deck has been deleted, or is no longer shared.",
        name=name,
    )


def saved_unless_built_in(tx: Tx, name: str) -> SavedDeck | None:
    """A later release may ship a name that the site already uses. The site's deck wins."""
    return DECKS.find(tx, name) if name_from(name) in built_in_decks() else saved_deck(tx, name)


def open_deck(tx: Tx, name: str) -> Deck | StoredDeck:
    saved = saved_unless_built_in(tx, name)
    return StoredDeck(tx, saved) if saved else built_in_decks()[name_from(name)]


def whole_deck(tx: Tx, name: str) -> Deck:
    return whole_of(open_deck(tx, name))


def whole_of(source: Deck | StoredDeck) -> Deck:
    return source if isinstance(source, Deck) else source.whole


def deck_to_deal(tx: Tx, name: str) -> Deck | StoredDeck:
    """For a game's options, where a wrong name is bad input."""
    with as_bad_input("no_such_deck"):
        return open_deck(tx, name)


def ids_from(source: Deck | StoredDeck, position: int, most: int) -> list[tuple[int, str]]:
    """The positions and ids of the items from a position on."""
    if isinstance(source, StoredDeck):
        return source.ids_from(position, most)
    return [*enumerate((item.id for item in source.items[position : position + most]), position)]

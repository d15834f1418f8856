"""How much of a private deck a player may see.

Its name is a link that shows all of it. So pupils, and those who met its words in someone's round,
get an address that does not give the name away, and only the words that they were given.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from wordhall.hall.ids import digest
from wordhall.hall.vocabulary.decks.shelf import DeckShelf
from wordhall.hall.vocabulary.ownership import Listed, name_from
from wordhall.store.classes.assignments import AssignmentStore, Task
from wordhall.store.database import Database
from wordhall.store.players import Player
from wordhall.store.study.notebook import StoredNotebook
from wordhall.store.study.progress import StudyStore
from wordhall.words.decks.deck import DeckSource

_PREFIX = "given-"


@dataclass(frozen=True)
class Handout:
    """`address` is what its player is told. `only` holds the ids that they may see, if not all."""

    name: str
    address: str
    only: frozenset[str] | None = None


class Handouts:
    def __init__(self, database: Database, decks: DeckShelf) -> None:
        self._database, self._decks = database, decks
        self._assignments, self._study = AssignmentStore(database), StudyStore(database)

    def open(self, player: Player | None, address: str) -> Handout:
        """What an address gives a player. A pupil gets no more by the deck's own name."""
        given = name_from(address)
        if player is not None:
            name = self.name_at(player.id, given)
            if not self._decks.is_private_from(player, name):
                address = address if name == given else name
            elif (tasks := self._tasks(player.id, name)) or name != given:
                return self._limited(player, name, tasks)
        return Handout(address, name_from(address))

    def name_at(self, player_id: str, address: str) -> str:
        if not address.startswith(_PREFIX):
            return address
        return next(
            (name for name in self._decks_met(player_id) if _address_of(name) == address), address
        )

    def address_for(self, player: Player, name: str) -> str:
        """For a deck that the site brings up, and that the player has not named."""
        if not self._decks.is_private_from(player, name):
            return name
        had_its_link = self._study.visited(player.id).get(name) is False
        return name if had_its_link and not self._tasks(player.id, name) else _address_of(name)

    def address_to_share(self, maker: Player, address: str) -> str:
        """For a shared deal, which shows it. A teacher's must not lead past the words set."""
        name = name_from(address)
        is_set = self._decks.is_private(name) and self._assignments.on_deck(
            maker.id, "teacher", name
        )
        return _address_of(name) if is_set else address

    def give(self, player: Player, name: str, item_ids: Iterable[str]) -> Handout:
        """With words that the player has been shown, which stay theirs once they have cards."""
        if self.address_for(player, name) == name:
            return Handout(name, name)
        return self._limited(player, name, self._tasks(player.id, name), item_ids)

    def source(self, player: Player, address: str) -> DeckSource:
        """For a game's options."""
        handout = self.open(player, address)
        return self._decks.source(handout.name, handout.only)

    def listing(self, player: Player | None) -> list[Listed]:
        """The decks of the site and of the player, and any others that they have played."""
        if player is None:
            return self._decks.listing()
        visited = self._study.visited(player.id)
        listed = []
        for each in self._decks.listing(player, visited):
            if (
                each.name in visited
                and (address := self.address_for(player, each.name)) != each.name
            ):
                each = replace(each, name=address, size=len(self.open(player, address).only or ()))
            listed.append(each)
        return [each for each in listed if each.size]

    def notebook(self, player: Player, handout: Handout) -> StoredNotebook:
        is_limited = handout.only is not None
        return StoredNotebook(self._database, player.id, name_from(handout.name), is_limited)

    def _decks_met(self, player_id: str) -> Iterator[str]:
        yield from self._study.visited(player_id)
        yield from (each.task.deck for each in self._assignments.for_pupil(player_id))
        yield from self._decks.owned_by(player_id)

    def _tasks(self, player_id: str, name: str) -> list[Task]:
        return [each.task for each in self._assignments.on_deck(player_id, "pupil", name)]

    def _limited(
        self, player: Player, name: str, tasks: list[Task], more: Iterable[str] = ()
    ) -> Handout:
        shown = (each for task in tasks if task.goal in ("learn", "play") for each in task.items)
        with_cards = StoredNotebook(self._database, player.id, name).sides()
        return Handout(name, _address_of(name), frozenset((*shown, *with_cards, *more)))


def _address_of(name: str) -> str:
    return _PREFIX + digest(name)[:20]

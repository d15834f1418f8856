"""How much of a private deck a player may see.

Its name is a link that shows all of it. So pupils, and those who met its words in someone's round,
get an address that does not give the name away, and only the words that they were given.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from wordhall.site.common import Player, Tx, digest, name_from
from wordhall.site.vocabulary.access import may_edit
from wordhall.site.vocabulary.decks import hooks, source
from wordhall.site.vocabulary.decks.hooks import Grant
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.words.decks.deck import DeckSource

_PREFIX = "given-"


@dataclass(frozen=True)
class DeckAccess:
    """`address` is what its player is told. `only` holds the ids that they may see, if not all."""

    name: str
    address: str
    only: frozenset[str] | None = None


def access_at(tx: Tx, player: Player | None, address: str) -> DeckAccess:
    """What an address gives a player. A pupil gets no more by the deck's own name."""
    given = name_from(address)
    if player is not None:
        name = name_at(tx, player.id, given)
        if not _is_private_from(tx, player, name):
            address = address if name == given else name
        elif name != given or "assignment" in _ways(tx, player.id, name):
            return _limited(tx, player, name)
    return DeckAccess(address, name_from(address))


def access_with(tx: Tx, player: Player, name: str, item_ids: Iterable[str]) -> DeckAccess:
    """With words that the player has been shown, which stay theirs once they have cards."""
    if address_for(tx, player, name) == name:
        return DeckAccess(name, name)
    return _limited(tx, player, name, item_ids)


def deck_of(tx: Tx, player: Player, address: str) -> DeckSource:
    """For a game's options."""
    allowed = access_at(tx, player, address)
    return source.deck_to_deal(tx, allowed.name, allowed.only)


def name_at(tx: Tx, player_id: str, address: str) -> str:
    if not address.startswith(_PREFIX):
        return address
    met = [each.deck for each in grants_of(tx, player_id)]
    met += [each.name for each in DECKS.owned(tx, player_id)]
    return next((name for name in met if _address_of(name) == address), address)


def address_for(tx: Tx, player: Player, name: str) -> str:
    """For a deck that the site brings up, and that the player has not named."""
    is_open = not _is_private_from(tx, player, name) or _ways(tx, player.id, name) == {"link"}
    return name if is_open else _address_of(name)


def address_to_share(tx: Tx, maker: Player, address: str) -> str:
    """For a shared deal, which shows it. A teacher's must not lead past the words set."""
    saved = DECKS.find(tx, address)
    if saved and not saved.published and any(hooks.is_assigned_by(tx, maker.id, saved.name)):
        return _address_of(saved.name)
    return address


def grants_of(tx: Tx, player_id: str, name: str | None = None) -> list[Grant]:
    return list(chain(*hooks.grants(tx, player_id, name)))


def _ways(tx: Tx, player_id: str, name: str) -> set[str]:
    return {each.by for each in grants_of(tx, player_id, name)}


def _is_private_from(tx: Tx, player: Player, name: str) -> bool:
    saved = DECKS.find(tx, name)
    return saved is not None and not saved.published and not may_edit(player, saved)


def _limited(tx: Tx, player: Player, name: str, more: Iterable[str] = ()) -> DeckAccess:
    granted = (each.item_ids() for each in grants_of(tx, player.id, name))
    return DeckAccess(name, _address_of(name), frozenset(chain(more, *granted)))


def _address_of(name: str) -> str:
    return _PREFIX + digest(name)[:20]

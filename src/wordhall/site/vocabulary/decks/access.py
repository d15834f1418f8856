"""How much of a deck a player may see, and in which version.

A private deck's name is a link that shows all of it. So pupils, and those who met its words in
someone's round, get an address that does not give the name away, and only the words that they were
given. Homework keeps its words, so a pupil may have some that the deck has changed or lost.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from wordhall.site.common import Player, Tx, digest, name_from
from wordhall.site.vocabulary.access import may_edit
from wordhall.site.vocabulary.decks import hooks
from wordhall.site.vocabulary.decks.hooks import KEPT_PREFIX, Grant, KeptWords
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.decks.source import remembered_deck
from wordhall.words.decks.built_in import built_in_decks

_PREFIX = "given-"


@dataclass(frozen=True)
class DeckAccess:
    """`address` is what its player is told. `only` holds the ids that they may see, if not all."""

    name: str
    address: str
    only: frozenset[str] | None = None
    kept: tuple[KeptWords, ...] = ()

    @property
    def may_pass_on(self) -> bool:
        return self.only is None or self.address.startswith(KEPT_PREFIX)


def access_at(tx: Tx, player: Player | None, address: str) -> DeckAccess:
    """What an address gives a player. A pupil gets no more by the deck's own name."""
    given = name_from(address)
    if player is None:
        return DeckAccess(address, given)
    if kept := _kept_at(tx, player.id, given):
        return DeckAccess(kept.deck, given, frozenset(kept.open(tx).places), (kept,))
    name = name_at(tx, player.id, given)
    grants = grants_of(tx, player.id, name)
    is_given = name != given or "assignment" in _ways(grants)
    if is_given and _is_private_from(tx, player, name):
        return _limited(name, grants)
    return _whole(address if name == given else name, grants)


def access_with(tx: Tx, player: Player, name: str, item_ids: Iterable[str]) -> DeckAccess:
    """With words that the player has been shown, which stay theirs once they have cards."""
    grants = grants_of(tx, player.id, name)
    is_open = address_for(tx, player, name) == name
    return _whole(name, grants) if is_open else _limited(name, grants, item_ids)


def name_at(tx: Tx, player_id: str, address: str) -> str:
    if kept := _kept_at(tx, player_id, address):
        return kept.deck
    if not address.startswith(_PREFIX):
        return address
    for grant in grants_of(tx, player_id):
        if _address_of(grant.deck) == address:
            return grant.deck
    owned = (each.name for each in DECKS.owned(tx, player_id))
    return next((name for name in owned if _address_of(name) == address), address)


def address_for(tx: Tx, player: Player, name: str) -> str:
    """For a deck that the site brings up, and that the player has not named."""
    is_private = _is_private_from(tx, player, name)
    is_open = not is_private or _ways(grants_of(tx, player.id, name)) == {"link"}
    return name if is_open else _address_of(name)


def address_to_share(tx: Tx, maker: Player, address: str) -> str:
    """For a shared deal, which shows it. A teacher's must not lead past the words set."""
    saved = DECKS.find(tx, address)
    if saved and not saved.published:
        classes = hooks.classes_using(tx, maker.id, saved.name, None)
        if any(title for each in classes for title in each.values()):
            return _address_of(saved.name)
    return address


def grants_of(tx: Tx, player_id: str, name: str | None = None) -> list[Grant]:
    tx.depend_on(player_id)
    return list(chain(*hooks.grants(tx, player_id, name)))


def _kept_at(tx: Tx, player_id: str, address: str) -> KeptWords | None:
    found = hooks.kept_at(tx, player_id, address) if address.startswith(KEPT_PREFIX) else ()
    return next(filter(None, found), None)


def _ways(grants: Sequence[Grant]) -> set[str]:
    return {each.by for each in grants}


def _is_private_from(tx: Tx, player: Player, name: str) -> bool:
    """A deck that has been deleted is private from everyone."""
    if (saved := remembered_deck(tx, name)) is None:
        return name not in built_in_decks()
    return not saved.published and not may_edit(player, saved)


def _whole(name: str, grants: Sequence[Grant]) -> DeckAccess:
    kept = tuple(each.kept for each in grants if each.kept and not each.kept.is_secret)
    return DeckAccess(name, name_from(name), None, kept)


def _limited(name: str, grants: Sequence[Grant], more: Iterable[str] = ()) -> DeckAccess:
    only: frozenset[str] = frozenset()
    # A class's pupils go on sharing one set, unless they have words of their own.
    for ids in sorted((frozenset(more), *(it.item_ids() for it in grants)), key=len, reverse=True):
        only = ids if not only else only if ids <= only else only | ids
    return DeckAccess(name, _address_of(name), only, tuple(it.kept for it in grants if it.kept))


def _address_of(name: str) -> str:
    return _PREFIX + digest(name)[:20]

"""Opening a deck as one player has it: with the words that their homework has kept."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from wordhall.refusals import NotFound, as_bad_input
from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx, name_from
from wordhall.site.vocabulary.decks import source
from wordhall.site.vocabulary.decks.access import DeckAccess, access_at
from wordhall.site.vocabulary.decks.hooks import KeptWords
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.decks.source import StoredDeck
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Deck


class Edition(NamedTuple):
    """`key` tells it from the deck's other editions, though not from its earlier revisions."""

    key: Hashable
    deck: Deck


def edition_for(tx: Tx, allowed: DeckAccess) -> Edition:
    """Also with the items that its player may not see."""
    name, saved = name_from(allowed.name), DECKS.find(tx, allowed.name)
    live = StoredDeck(tx, saved).whole if saved else built_in_decks().get(name)
    if not allowed.kept:
        if live is None:
            raise source.no_such_deck(allowed.name if allowed.only is None else allowed.address)
        return Edition(name, live)
    merge = partial(_merged, tx, name, live, allowed.kept)
    edition = tx.cached(tx.site.shared(_editions), (saved or name, allowed.kept), merge)
    # The deck may have been read again since.
    return Edition(name, live) if live and edition.key == name else edition


def open_allowed(tx: Tx, allowed: DeckAccess) -> Deck | StoredDeck:
    if allowed.only is None:
        return edition_for(tx, allowed).deck if allowed.kept else source.open_deck(tx, allowed.name)
    if not (part := edition_for(tx, allowed).deck.part(allowed.only)).items:
        raise NotFound("None of this deck's words has been set for you.")
    return part


def open_to_show(tx: Tx, allowed: DeckAccess) -> Deck | StoredDeck:
    """For its page and its exports. Someone who may see all of a deck sees it as it is now."""
    return source.open_deck(tx, allowed.name) if allowed.only is None else open_allowed(tx, allowed)


def open_to_deal(tx: Tx, allowed: DeckAccess) -> Deck | StoredDeck:
    """For a game's options, where a wrong name is bad input."""
    with as_bad_input("no_such_deck"):
        return open_allowed(tx, allowed)


def deck_of(tx: Tx, player: Player, address: str) -> Deck | StoredDeck:
    return open_to_deal(tx, access_at(tx, player, address))


def _merged(tx: Tx, name: str, live: Deck | None, kept: tuple[KeptWords, ...]) -> Edition:
    """Of several versions of an item, the latest that is preferred, or else the deck's."""
    base, opened = live or Deck(kept[-1].open(tx).title, ()), [(it, it.open(tx)) for it in kept]
    items = {it.id: it for _, deck in opened for it in deck.items if it.id not in base.places}
    items |= {it.id: it for words, deck in opened if words.is_preferred for it in deck.items}
    if not (changed := [it for it in items.values() if base.find([it.id]) != [it]]):
        return Edition(name, Deck(base.title, ()))
    return Edition((name, kept), base.with_items(changed))


def _editions(site: Site) -> Cache[Edition]:
    return Cache(256)

"""Opening a deck for one player's games and pages."""

from wordhall.refusals import NotFound, as_bad_input
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.decks import source
from wordhall.site.vocabulary.decks.access import DeckAccess, access_at
from wordhall.site.vocabulary.decks.editions import Edition
from wordhall.site.vocabulary.decks.source import StoredDeck
from wordhall.words.decks.deck import Deck


def open_allowed(tx: Tx, allowed: DeckAccess) -> Deck | StoredDeck:
    if allowed.only is None and not allowed.kept:
        return source.open_deck(tx, allowed.name)
    if not (deck := Edition(tx, allowed).open().deck).items:
        raise NotFound("None of this deck's words has been set for you.")
    title = next((each.title for each in allowed.kept if each.title), None)
    return Deck(title, deck.items) if title else deck


def open_to_show(tx: Tx, allowed: DeckAccess) -> Deck | StoredDeck:
    """For its page and its exports. Someone who may see all of a deck sees it as it is now."""
    return source.open_deck(tx, allowed.name) if allowed.only is None else open_allowed(tx, allowed)


def open_to_deal(tx: Tx, allowed: DeckAccess) -> Deck | StoredDeck:
    """For a game's options, where a wrong name is bad input."""
    with as_bad_input("no_such_deck"):
        return open_allowed(tx, allowed)


def deck_of(tx: Tx, player: Player, address: str) -> Deck | StoredDeck:
    return open_to_deal(tx, access_at(tx, player, address))

"""Keeping the definitions on anagram and hook cards the same as their word lists'."""

from collections.abc import Iterable
from contextlib import suppress

from wordhall.errors import TooLarge
from wordhall.refusals import Conflict
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.decks.actions.items import extend_deck
from wordhall.site.vocabulary.decks.queries.decks import SavedDeck, note_definitions
from wordhall.site.vocabulary.decks.source import StoredDeck, remembered_deck
from wordhall.site.vocabulary.lists.source import redefined
from wordhall.study.word_cards import defined_anew
from wordhall.words.word_list import WordList


def follow_lists(tx: Tx, deck: SavedDeck, lists: Iterable[WordList]) -> None:
    """It notes no version, since the deck may have older cards than those just made."""
    names = {it.defined_by for it in lists if it.defined_by is not None} - deck.definitions.keys()
    if names:
        note_definitions(tx, deck.name, dict.fromkeys(names))


def catch_up(tx: Tx, player: Player, name: str) -> None:
    """When its owner opens a deck, so that editing a list never waits for a whole club's cards."""
    deck = remembered_deck(tx, name)
    if deck is None or deck.owner_id != player.id or deck.published:
        return
    lists = {it: new for it, had in deck.definitions.items() if (new := redefined(tx, it, had))}
    if not lists:
        return
    before = after = StoredDeck(tx, deck).items
    for words in lists.values():
        after = defined_anew(after, words)
    # A full quota, or an edit at the same moment, is no reason to refuse a sitting.
    with suppress(TooLarge, Conflict):
        if changed := [now for was, now in zip(before, after, strict=True) if was != now]:
            extend_deck(tx, player, deck, changed)
        note_definitions(tx, deck.name, {it: new.definitions_version for it, new in lists.items()})

"""Changing a learner's cards and settings, and making decks of anagrams."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any
from zoneinfo import available_timezones

from wordhall.errors import BadInput
from wordhall.site.common import Player, Tx
from wordhall.site.learning.answering import store
from wordhall.site.learning.notebook import Bookmark, SiteNotebook
from wordhall.site.learning.queries.notebook import NotebookRow, StoredNotebook
from wordhall.site.learning.queries.progress import keep_settings, settings_of
from wordhall.site.learning.queries.writing import open_notebook, write_steps
from wordhall.site.learning.sitting import Sitting
from wordhall.site.learning.views import PlayerSettings
from wordhall.site.vocabulary.decks.access import access_with
from wordhall.site.vocabulary.decks.actions.items import extend_deck
from wordhall.site.vocabulary.decks.actions.whole import make_deck
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.views import Listed
from wordhall.study.anagrams import anagram_items
from wordhall.study.cards import Action, check_settings
from wordhall.study.judging import Lookalikes
from wordhall.study.learner import Learner
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.finding import WordQuery
from wordhall.words.word_list import WordList

_zones = lru_cache(maxsize=1)(available_timezones)
_OWN_WORDS, _MOST_CARDS = "My words", 5000


def change_cards(
    tx: Tx, player: Player, deck: str, item_ids: Sequence[str], action: Action
) -> None:
    _change(tx, Sitting.at(tx, player, deck), item_ids, action)


def add_shown(tx: Tx, player: Player, name: str, item_ids: Sequence[str]) -> str:
    """Cards for words that a game has shown. Returns the address at which to study them."""
    sitting = Sitting.given(tx, player, access_with(tx, player, name, item_ids))
    _change(tx, sitting, [item.id for item in sitting.deck.find(item_ids)], "added")
    return sitting.address


def change_settings(tx: Tx, player: Player, changes: dict[str, Any]) -> PlayerSettings:
    check_settings(settings := replace(old := settings_of(tx, player.id), **changes))
    if settings.zone not in _zones():
        raise BadInput("There is no time zone {zone:quoted}.", field="zone", zone=settings.zone)
    if settings != old:  # each sitting sends its zone
        keep_settings(tx, player.id, settings)
    return PlayerSettings.of(settings)


def make_anagram_deck(
    tx: Tx, player: Player, title: str, words: WordList, query: WordQuery
) -> Listed:
    """`likeliest` counts alphagrams here."""
    most = min(query.likeliest or _MOST_CARDS + 1, _MOST_CARDS + 1)
    # A number that is too small stays, to be refused.
    ranked = replace(query, likeliest=len(words)) if query.likeliest and most > 0 else query
    items = list(islice(anagram_items(words.find(**vars(ranked)), words), most))
    if not 0 < len(items) <= _MOST_CARDS:
        raise BadInput(
            "A deck is made of 1 to {most:,} alphagrams. Change the search.", most=_MOST_CARDS
        )
    return Listed.of(make_deck(tx, player, title, items), player)


def add_word(tx: Tx, player: Player, word: str, words: WordList) -> Listed:
    """Its alphagram joins the player's own deck of words, and their cards."""
    if word not in words:
        raise BadInput("{word:quoted} is not in the word list.", code="not_a_word", word=word)
    plain = words.tiles.write(words.tiles.spell_word(word.strip()))
    items = list(anagram_items([plain], words))
    own = (it for it in DECKS.owned(tx, player.id) if it.title == _OWN_WORDS and not it.published)
    old = next(own, None)
    deck = extend_deck(tx, player, old, items) if old else make_deck(tx, player, _OWN_WORDS, items)
    _add_card(tx, player, deck.name, items[0])
    return Listed.of(deck, player)


def _add_card(tx: Tx, player: Player, name: str, item: Item) -> None:
    """For an item that has just joined a deck, which may be too large to read again now."""
    open_notebook(tx, row := NotebookRow.of(player.id, name))
    deck, settings = Deck("", (item,)), settings_of(tx, player.id)
    notebook = SiteNotebook(StoredNotebook(tx, row.id), deck, settings.directions, Bookmark())
    learner = Learner(deck, Lookalikes(deck.items), notebook, settings)
    learner.change(item.id, "added", settings.local(tx.now))
    write_steps(tx, notebook.steps)


def _change(tx: Tx, sitting: Sitting, item_ids: Sequence[str], action: Action) -> None:
    if not item_ids:
        return
    open_notebook(tx, sitting.row)
    sitting.notebook.bookmark = Bookmark()  # what it held was read before the lock
    for item_id in item_ids:
        sitting.learner.change(item_id, action, sitting.now)
    store(tx, [sitting])

"""Studying: what answers do, and changing cards and settings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from itertools import islice
from typing import Any
from zoneinfo import available_timezones

from wordhall.errors import BadInput
from wordhall.site.common import Player, Tx, digest
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning.queries.progress import keep_settings, settings_of
from wordhall.site.learning.sitting import Sitting, add_card
from wordhall.site.learning.views import PlayerSettings
from wordhall.site.vocabulary.decks.access import access_with
from wordhall.site.vocabulary.decks.actions.items import extend_deck
from wordhall.site.vocabulary.decks.actions.whole import make_deck
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.views import Listed
from wordhall.study.anagrams import anagram_items
from wordhall.study.cards import AGAIN, Action, check_settings
from wordhall.study.learner import Verdict
from wordhall.words.finding import WordQuery
from wordhall.words.word_list import WordList

# How long ago an answer may say that it was given, having waited for a connection.
_OLDEST_SECONDS = 14 * 24 * 3600
_zones = lru_cache(maxsize=1)(available_timezones)
_OWN_WORDS, _MOST_CARDS = "My words", 5000


@dataclass(frozen=True)
class Given:
    """What a learner sends about one asking of a card."""

    card: str
    text: str | None = None
    knew: bool | None = None
    reveal: bool = False
    overrule: bool = False
    at: float | None = None


def answer(tx: Tx, player: Player, deck: str, given: Given, key: str | None = None) -> Verdict:
    sitting = Sitting.at(tx, player, deck)
    request = RequestKey(digest(key), digest(repr(given))) if key else None
    learner, now = sitting.learner(key=request), sitting.now
    if given.at is not None and 0 < now.timestamp() - given.at < _OLDEST_SECONDS:
        now = datetime.fromtimestamp(given.at, now.tzinfo)
    if request and (earlier := sitting.stored.earlier_request(request.key)):
        body, rating, due = earlier
        if body != request.hash:
            raise BadInput("That key was used for another answer.", code="key_reused")
        then = datetime.fromtimestamp(due, now.tzinfo) if due else now
        return replace(learner.reveal(given.card, now), right=rating != AGAIN, due=then)
    if given.reveal:
        return learner.reveal(given.card, now)
    if given.overrule:
        return learner.overrule(given.card, now, given.text or "")
    return learner.answer(given.card, given.text or "", now, given.knew)


def change_cards(
    tx: Tx, player: Player, deck: str, item_ids: Sequence[str], action: Action
) -> None:
    _change(Sitting.at(tx, player, deck), item_ids, action)


def add_shown(tx: Tx, player: Player, name: str, item_ids: Sequence[str]) -> str:
    """Cards for words that a game has shown. Returns the address at which to study them."""
    sitting = Sitting(tx, player, access_with(tx, player, name, item_ids))
    _change(sitting, [item.id for item in sitting.deck.find(item_ids)], "added")
    return sitting.address


def change_settings(tx: Tx, player: Player, changes: dict[str, Any]) -> PlayerSettings:
    check_settings(settings := replace(settings_of(tx, player.id), **changes))
    if settings.zone not in _zones():
        raise BadInput("There is no time zone {zone:quoted}.", field="zone", zone=settings.zone)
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
    add_card(tx, player, deck.name, items[0])
    return Listed.of(deck, player)


def _change(sitting: Sitting, item_ids: Sequence[str], action: Action) -> None:
    learner = sitting.learner()
    for item_id in item_ids:
        learner.change(item_id, action, sitting.now)

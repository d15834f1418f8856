"""Changing a learner's cards and settings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any
from zoneinfo import available_timezones

from wordhall.errors import BadInput
from wordhall.refusals import Conflict
from wordhall.site.common import Player, Tx
from wordhall.site.learning.answering import carry_out, store
from wordhall.site.learning.notebook import Bookmark
from wordhall.site.learning.queries.progress import keep_settings, settings_of, zones_of
from wordhall.site.learning.queries.writing import open_notebook, save_preferences
from wordhall.site.learning.sitting import Sitting
from wordhall.site.learning.views import PlayerSettings
from wordhall.site.vocabulary.decks.access import access_with
from wordhall.study.cards import Action
from wordhall.study.log import last_answer
from wordhall.study.questions import Question
from wordhall.study.settings import check_settings

_zones = lru_cache(maxsize=1)(available_timezones)
_UNDONE_AMONG = 200


def change_cards(
    tx: Tx, player: Player, deck: str, item_ids: Sequence[str], action: Action
) -> None:
    _change(tx, Sitting.at(tx, player, deck), item_ids, action)


def add_shown(tx: Tx, player: Player, name: str, item_ids: Sequence[str]) -> str:
    """Cards for words that a game has shown. Returns the address at which to study them."""
    sitting = Sitting.given(tx, player, access_with(tx, player, name, item_ids))
    _change(tx, sitting, [item.id for item in sitting.deck.find(item_ids)], "added")
    return sitting.address


def check_zone(zone: str) -> None:
    if zone not in _zones():
        raise BadInput("There is no time zone {zone:quoted}.", field="zone", zone=zone)


def change_settings(tx: Tx, player: Player, changes: dict[str, Any]) -> PlayerSettings:
    check_settings(settings := replace(old := settings_of(tx, player.id), **changes))
    check_zone(settings.zone)
    # Each sitting sends its zone. The first is kept even if it is the default one.
    if settings != old or ("zone" in changes and not zones_of(tx, [player.id])):
        keep_settings(tx, player.id, settings)
    return PlayerSettings.of(settings)


def change_preferences(tx: Tx, player: Player, deck: str, changes: dict[str, Any]) -> None:
    sitting = Sitting.at(tx, player, deck)
    open_notebook(tx, sitting.row)  # so that two changes at once both stand
    preferences = replace(sitting.stored.preferences(), **changes)
    check_settings(replace(sitting.settings, preferences=preferences))
    save_preferences(tx, sitting.row, preferences)


def undo(tx: Tx, player: Player, deck: str, card_id: str | None) -> Question:
    """The answer to that asking of a card, or else the deck's latest."""

    def take_back(sitting: Sitting) -> Question:
        if card_id:
            return sitting.learner.undo(card_id, sitting.now)
        if (last := last_answer(sitting.stored.latest_entries(_UNDONE_AMONG))) is None:
            raise Conflict("There is no answer to take back.", code="nothing_to_undo")
        return sitting.learner.take_back(last.item_id, last.side, sitting.now)

    return carry_out(tx, player, deck, take_back)


def write_note(tx: Tx, player: Player, deck: str, item_id: str, text: str) -> None:
    carry_out(tx, player, deck, lambda sitting: sitting.learner.note(item_id, text, sitting.now))


def _change(tx: Tx, sitting: Sitting, item_ids: Sequence[str], action: Action) -> None:
    if not item_ids:
        return
    open_notebook(tx, sitting.row)
    sitting.notebook.bookmark = Bookmark()  # what it held was read before the lock
    for item_id in item_ids:
        sitting.learner.change(item_id, action, sitting.now)
    store(tx, [sitting])

"""Decks as files."""

import base64
import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Literal

from wordhall.site.common import Player, Tx, name_from
from wordhall.site.settings.queries import site_id
from wordhall.site.vocabulary.decks import access, hooks, source
from wordhall.site.vocabulary.decks.opening import open_to_show
from wordhall.site.vocabulary.decks.queries.decks import DECKS, ItemSet, stored_goal, stored_media
from wordhall.words.decks.builder import LONGEST_TEXT
from wordhall.words.decks.built_in import built_in_credit, built_in_decks, built_in_goal
from wordhall.words.decks.iknow import Original, plain
from wordhall.words.decks.writer import deck_csv, deck_goal

DeckFormat = Literal["json", "csv", "apkg"]
MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "apkg": "application/zip"}


def deck_file(
    tx: Tx, player: Player | None, address: str, form: DeckFormat
) -> tuple[str, Iterator[bytes]]:
    """Its title, and its content. An Anki package has the player's history."""
    allowed = access.access_at(tx, player, address)
    name, fetch = name_from(allowed.name), partial(stored_media, tx)
    deck = source.whole_of(open_to_show(tx, allowed))
    if form == "json":
        return deck.title, map(
            str.encode, deck_goal(deck, original_of(tx, name, allowed.only), fetch)
        )
    if form == "csv":
        return deck.title, map(str.encode, deck_csv(deck, credit_of(tx, name)))
    from wordhall.words.decks.anki.writer import deck_package

    histories = next(iter(hooks.histories(tx, player, address) if player else ()), {})
    # What tells the deck from every other, on this site or another.
    origin = f"{site_id(tx)} {name}"
    return deck.title, deck_package(deck, fetch, histories, tx.now, origin, credit_of(tx, name))


def credit_of(tx: Tx, name: str) -> str:
    """Its description, where that names a licence which asks to be passed on."""
    if DECKS.find(tx, name):
        description = plain(json.loads(stored_goal(tx, name)).get("description"))
    else:
        description = built_in_credit(name) if name in built_in_decks() else ""
    return description[:LONGEST_TEXT] if re.search("CC[ -]BY", description) else ""


def own_goals(tx: Tx, player: Player) -> Iterator[str]:
    """Without their media, which may be too large to hold at once."""
    for saved in DECKS.owned(tx, player.id):
        deck = source.StoredDeck(tx, saved)
        yield "".join(deck_goal(deck.whole, deck.original(saved.name), lambda _: None))


def own_media(tx: Tx, player: Player) -> Iterator[object]:
    for saved in DECKS.owned(tx, player.id):
        users = {
            name: item.id for item in source.StoredDeck(tx, saved).items for name in item.media()
        }
        for name, item_id in users.items():
            content = base64.b64encode(stored_media(tx, name) or b"").decode()
            yield {"deck": saved.title, "item_id": item_id, "name": name, "base64": content}


def original_of(tx: Tx, name: str, only: frozenset[str] | None) -> Original:
    if only is not None:
        return Original({"description": credit_of(tx, name) or None})
    saved = source.saved_unless_built_in(tx, name)
    return ItemSet(tx, saved.item_set).original(name) if saved else built_in_goal(name)[1]

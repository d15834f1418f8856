"""The word lists and tile sets that other programs' positions and records name."""

import re

from wordhall.errors import BadInput
from wordhall.games.context import WordStore
from wordhall.words.tile_sets import TILE_SETS, title_of
from wordhall.words.tiles import TileSet

# A published lexicon is named by its family and its edition. Other programs take its tiles from
# the family, and so leave them unsaid.
_FAMILIES = {
    "english": "CSW|NWL|TWL|OSW|OSPD|OWL|OTCWL|NSWL|WOW|CEL|ECWL|America",
    "french": "FRA|ODS",
    "german": "RD|Deutsch",
    "spanish": "FILE|FISE",
    "dutch": "DSW",
    "polish": "OSPS",
    "catalan": "DISC",
    "norwegian": "NSF",
}
_UNNUMBERED = ("cel", "ecwl", "america", "deutsch")


def stored_as(lexicon: str | None, word_store: WordStore) -> str | None:
    """The name, if the word store has a list by it."""
    try:
        return lexicon if lexicon and word_store.game_settings(lexicon).title else None
    except BadInput:
        return None


def distribution_for(lexicon: str | None) -> str | None:
    """The name of a published lexicon's tile set, or None for any other list."""
    name = lexicon or ""
    edition = "" if name.lower() in _UNNUMBERED else r"[0-9]\w*"
    for distribution, families in _FAMILIES.items():
        if re.fullmatch(f"(?:{families}){edition}", name, re.IGNORECASE):
            return distribution
    return None


def distribution_of(tiles: TileSet) -> str | None:
    """What other programs call these tiles, if they are a built-in set's."""
    built_in = TILE_SETS.get(tiles.language)
    return title_of(tiles).lower() if built_in and built_in.letters == tiles.letters else None

"""The word lists that other programs' positions and records name."""

from wordhall.errors import BadInput
from wordhall.games.context import Shelf


def stored_as(lexicon: str | None, shelf: Shelf) -> str | None:
    """The name, if the shelf has a list by it."""
    try:
        return lexicon if lexicon and shelf.game_settings(lexicon).title else None
    except BadInput:
        return None

"""What a reader knows: the cards that they have, and the words that they have marked."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, func, select

from wordhall.db.bulk import given, is_given, packed, unpacked, upsert
from wordhall.site.common import Tx
from wordhall.site.learning.queries.notebook import ASIDE
from wordhall.site.learning.tables import cards
from wordhall.site.reading.tables import known_words

# A word that was set aside unseen has not been met.
_IS_BEGUN = (cards.c.queue != ASIDE) | (cards.c.answers > 0) | (cards.c.interval > 0)
_BEGUN = select(cards.c.item_id, func.max(cards.c.interval).label("days")).where(_IS_BEGUN)
_INTERVALS = packed(_BEGUN.filter_by(notebook=bindparam("notebook")).group_by(cards.c.item_id))
_ARE_THESE = (
    known_words.c.player_id == bindparam("player"),
    known_words.c.language == bindparam("in_language"),
    is_given(known_words.c.word),
)
_MARKED = packed(select(known_words.c.word).where(*_ARE_THESE))


def longest_intervals(tx: Tx, notebook: str) -> dict[str, int]:
    """In days, for each item of which a card has been begun."""
    tx.depend_on(notebook)
    return dict(unpacked(tx, _INTERVALS, {"notebook": notebook}))


def marked_among(tx: Tx, player_id: str, language: str, keys: Collection[str]) -> set[str]:
    values = {"player": player_id, "in_language": language, **given(keys)}
    return {row[0] for row in unpacked(tx, _MARKED, values)}


def count_marked(tx: Tx, player_id: str) -> int:
    return int(tx.scalar(select(func.count()).where(known_words.c.player_id == player_id)))


def mark(tx: Tx, player_id: str, language: str, keys: Collection[str]) -> None:
    row = {"player_id": player_id, "language": language, "marked_at": tx.now}
    upsert(tx, known_words, [row | {"word": key} for key in sorted(keys)], ("marked_at",))


def unmark(tx: Tx, player_id: str, language: str, keys: Collection[str]) -> None:
    values = {"player": player_id, "in_language": language, **given(keys)}
    tx.execute(delete(known_words).where(*_ARE_THESE), values)

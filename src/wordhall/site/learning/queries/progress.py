"""A player's settings for study, and the figures of their progress."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields

from sqlalchemy import exists, func, select

from wordhall.db.bulk import given, is_given, upsert
from wordhall.db.transaction import AnyRow
from wordhall.site.common import Tx
from wordhall.site.learning.queries.notebook import ASIDE, LEARNING, REVIEW, notebook_id
from wordhall.site.learning.tables import (
    cards,
    notebooks,
    sleeping_cards,
    study_days,
    study_settings,
)
from wordhall.study.cards import KNOWN_DAYS, StudySettings
from wordhall.study.days import Day
from wordhall.words.decks.history import PRODUCE


@dataclass(frozen=True)
class LearnerSettings(StudySettings):
    """`zone` is a time zone's name, such as Europe/Madrid."""

    zone: str = "UTC"


_SETTINGS = tuple(field.name for field in fields(LearnerSettings))
_IS_SEEN = notebooks.c.deck != ""


def settings_of(tx: Tx, player_id: str) -> LearnerSettings:
    query = select(*study_settings.c[_SETTINGS]).filter_by(player_id=player_id)
    return LearnerSettings(*tx.first(query) or ())


def keep_settings(tx: Tx, player_id: str, settings: LearnerSettings) -> None:
    upsert(tx, study_settings, [{"player_id": player_id, **vars(settings)}], replacing=_SETTINGS)


def studied_decks(tx: Tx, player_id: str) -> list[str]:
    """Those with any card, awake or asleep, the latest used first."""
    awake, asleep = (
        exists().where(it.c.notebook == notebooks.c.id) for it in (cards, sleeping_cards)
    )
    has_cards = awake | asleep
    query = select(notebooks.c.deck).filter_by(player_id=player_id).where(has_cards, _IS_SEEN)
    return tx.scalars(query.order_by(notebooks.c.used_at.desc()))


def visited_decks(tx: Tx, player_id: str, deck: str | None) -> Sequence[AnyRow]:
    """Those that a player has studied or played, each with whether its notebook is limited."""
    query = select(*notebooks.c["deck", "limited"]).filter_by(player_id=player_id)
    return tx.rows(query.where(_IS_SEEN if deck is None else notebooks.c.deck == deck))


def item_counts(tx: Tx, notebook: str) -> tuple[int, int, int]:
    """Those that are not new, those being learned, and those of which any card is known."""
    items = func.count(cards.c.item_id.distinct())
    is_aside, is_known = cards.c.queue == ASIDE, cards.c.interval >= KNOWN_DAYS
    # An import can set aside the reverse of a word that is still new.
    is_met = ~is_aside | (cards.c.side != PRODUCE) | cards.c.recalled_at.is_not(None)
    is_begun = ~is_aside | (cards.c.answers > 0) | (cards.c.interval > 0)
    query = select(items.filter(is_met), items.filter(is_begun), items.filter(is_known))
    ((met, begun, known),) = tx.rows(query.where(cards.c.notebook == notebook))
    return met, begun - known, known


def count_due(tx: Tx, notebook: str, by: float, but_side: str) -> int:
    its = select(func.count()).where(cards.c.notebook == notebook, cards.c.side != but_side)
    kinds = cards.c.queue == LEARNING, (cards.c.queue == REVIEW) & (cards.c.due <= by)
    return sum(tx.scalar(its.where(each)) for each in kinds)


def next_due(tx: Tx, notebook: str, but_side: str) -> float | None:
    query = select(cards.c.due).filter_by(notebook=notebook, queue=REVIEW)
    due: float | None = tx.scalar(
        query.where(cards.c.side != but_side).order_by(cards.c.due).limit(1)
    )
    return due


def answers_by_day(tx: Tx, player_id: str) -> dict[Day, int]:
    total = func.sum(study_days.c.answers)
    query = select(study_days.c.day, total).join(notebooks).filter_by(player_id=player_id)
    rows = tx.rows(query.where(_IS_SEEN).group_by(study_days.c.day).having(total > 0))
    return {day: int(count) for day, count in rows}


def hardest_items(tx: Tx, notebook: str, most: int) -> list[str]:
    """With any that are set aside, so that they can be found again."""
    query = select(cards.c.item_id).filter_by(notebook=notebook)
    query = query.where((cards.c.misses > 0) | (cards.c.queue == ASIDE))
    query = query.order_by(cards.c.queue != ASIDE, cards.c.misses.desc(), cards.c.item_id)
    return [*dict.fromkeys(tx.scalars(query.limit(most)))]


def learners_of(tx: Tx, deck: str, item_ids: Collection[str] | None) -> dict[str, int]:
    """By player's id, how many of a deck's items, or of these, they have cards for."""
    query = select(notebooks.c.player_id, func.count(cards.c.item_id.distinct())).join(cards)
    query = query.where(notebooks.c.deck == deck).group_by(notebooks.c.player_id)
    query = query if item_ids is None else query.where(is_given(cards.c.item_id))
    return {row[0]: row[1] for row in tx.rows(query, given(item_ids or ()))}


def first_recalls(
    tx: Tx, player_ids: Collection[str], deck: str, item_ids: Collection[str]
) -> list[tuple[str, str, str, float]]:
    """The player, item and side of each card that has been typed rightly, and when it first was."""
    players, found = {notebook_id(each, deck): each for each in player_ids}, []
    for table in (cards, sleeping_cards):
        query = select(*table.c["notebook", "item_id", "side", "recalled_at"])
        query = query.where(table.c.notebook.in_(players), is_given(table.c.item_id))
        rows = tx.rows(query.where(table.c.recalled_at.is_not(None)), given(item_ids))
        found += [(players[notebook], item_id, side, at) for notebook, item_id, side, at in rows]
    return found


def count_studied(tx: Tx, player_id: str) -> int:
    """The items that a player has cards for, in all decks."""
    items = select(*cards.c["notebook", "item_id"]).join(notebooks).filter_by(player_id=player_id)
    return tx.scalar(select(func.count()).select_from(items.distinct().subquery())) or 0

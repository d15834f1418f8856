"""A player's settings for study, and the figures of their progress."""

from dataclasses import dataclass, fields

from sqlalchemy import exists, func, select

from wordhall.store.bulk import upsert
from wordhall.store.database import Store
from wordhall.store.study.notebook import ASIDE, LEARNING, REVIEW, read_card
from wordhall.store.study.tables import cards, notebooks, study_days, study_settings
from wordhall.study.cards import KNOWN_DAYS, Card, StudySettings
from wordhall.study.days import Day
from wordhall.words.decks.history import PRODUCE


@dataclass(frozen=True)
class PlayerSettings(StudySettings):
    """`zone` is a time zone's name, such as Europe/Madrid."""

    zone: str = "UTC"


_SETTINGS = tuple(field.name for field in fields(PlayerSettings))


class StudyStore(Store):
    def settings(self, player_id: str) -> PlayerSettings:
        query = select(*study_settings.c[_SETTINGS]).filter_by(player_id=player_id)
        with self._database.read() as connection:
            return PlayerSettings(*connection.execute(query).first() or ())

    def save_settings(self, player_id: str, settings: PlayerSettings) -> None:
        with self._database.write() as connection:
            row = {"player_id": player_id, **vars(settings)}
            upsert(connection, study_settings, [row], replacing=_SETTINGS)

    def decks(self, player_id: str) -> list[str]:
        """Those with any card, the latest used first."""
        has_cards = exists().where(cards.c.notebook == notebooks.c.id)
        query = select(notebooks.c.deck).filter_by(player_id=player_id).where(has_cards)
        with self._database.read() as connection:
            return list(connection.scalars(query.order_by(notebooks.c.used_at.desc())))

    def item_counts(self, notebook: str) -> tuple[int, int, int]:
        """Those that are not new, those being learned, and those of which any card is known."""
        items = func.count(cards.c.item_id.distinct())
        is_aside, is_known = cards.c.queue == ASIDE, cards.c.interval >= KNOWN_DAYS
        # An import can set aside the reverse of a word that is still new.
        is_met = ~is_aside | (cards.c.side != PRODUCE) | cards.c.recalled_at.is_not(None)
        is_begun = ~is_aside | (cards.c.answers > 0) | (cards.c.interval > 0)
        query = select(items.filter(is_met), items.filter(is_begun), items.filter(is_known))
        with self._database.read() as connection:
            met, begun, known = connection.execute(query.where(cards.c.notebook == notebook)).one()
        return met, begun - known, known

    def due(self, notebook: str, by: float, but_side: str) -> int:
        its = select(func.count()).where(cards.c.notebook == notebook, cards.c.side != but_side)
        queries = (
            its.where(cards.c.queue == LEARNING),
            its.where(cards.c.queue == REVIEW, cards.c.due <= by),
        )
        with self._database.read() as connection:
            return sum(connection.scalar(query) or 0 for query in queries)

    def next_due(self, notebook: str, but_side: str) -> float | None:
        query = select(cards.c.due).filter_by(notebook=notebook, queue=REVIEW)
        with self._database.read() as connection:
            first = query.where(cards.c.side != but_side).order_by(cards.c.due).limit(1)
            return next(iter(connection.scalars(first)), None)

    def answers_by_day(self, player_id: str) -> dict[Day, int]:
        total = func.sum(study_days.c.answers)
        query = select(study_days.c.day, total).join(notebooks).filter_by(player_id=player_id)
        with self._database.read() as connection:
            rows = connection.execute(query.group_by(study_days.c.day).having(total > 0))
            return {day: int(count) for day, count in rows}

    def visited(self, player_id: str) -> dict[str, bool]:
        """The decks that a player has studied or played, and whether their notebook is limited."""
        query = select(notebooks.c.deck, notebooks.c.limited).filter_by(player_id=player_id)
        with self._database.read() as connection:
            return dict(connection.execute(query).all())

    def hardest(self, notebook: str, most: int) -> list[Card]:
        """With any that are set aside, so that they can be found again."""
        query = select(cards.c.card).filter_by(notebook=notebook)
        query = query.where((cards.c.misses > 0) | (cards.c.queue == ASIDE))
        query = query.order_by(cards.c.queue != ASIDE, cards.c.misses.desc(), cards.c.item_id)
        with self._database.read() as connection:
            return list(map(read_card, connection.scalars(query.limit(most))))

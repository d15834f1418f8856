"""Reading one player's cards and log for one deck."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Select, Table, bindparam, func, literal, select, union_all

from wordhall.db.bulk import given, is_given, packed, unpacked
from wordhall.db.transaction import Transaction
from wordhall.site.learning.tables import answers, cards, notebooks, sleeping_cards, study_days
from wordhall.study.cards import Card, Cards, LogEntry
from wordhall.study.days import Day
from wordhall.study.learner import WAITING
from wordhall.study.log import DayCounts
from wordhall.study.settings import Preferences

LEARNING, REVIEW, ASIDE = "learning", "review", "aside"
ENTRY = [answers.c[field.name] for field in fields(LogEntry)]
CARD, PREFERENCES = TypeAdapter(Card), TypeAdapter(Preferences)
_ALL = 10**9

_NOTEBOOK = bindparam("notebook", type_=notebooks.c.id.type)
_ROW = select(*notebooks.c["checked", "limited", "preferences"]).filter_by(id=_NOTEBOOK)
_ITS_CARDS = select(cards.c.card).filter_by(notebook=_NOTEBOOK)
_IS_GIVEN = is_given(cards.c.item_id)
_OF_ITEMS = packed(_ITS_CARDS.where(_IS_GIVEN))
_SHOWN = _ITS_CARDS.where(cards.c.side != bindparam("but"))
_FIRST = _SHOWN.order_by(cards.c.due).limit(bindparam("most"))
_LEARNING = packed(_FIRST.where(cards.c.queue == LEARNING))
_IS_UNLEARNED = cards.c.queue.in_([literal(LEARNING), literal(ASIDE)]) & (cards.c.interval == 0)
_LEARNING_OF_ITEMS = packed(_FIRST.where(_IS_UNLEARNED, _IS_GIVEN))
_IS_DUE = (cards.c.queue == REVIEW) & (cards.c.due <= bindparam("now"))
_DUE, _DUE_OF_ITEMS = packed(_FIRST.where(_IS_DUE)), packed(_FIRST.where(_IS_DUE, _IS_GIVEN))
_TABLES = {
    table: select(*table.c["item_id", "side"]).filter_by(notebook=_NOTEBOOK)
    for table in (cards, sleeping_cards)
}
_SIDES = {table: packed(query) for table, query in _TABLES.items()}
_SIDES_OF_ITEMS = {it: packed(query.where(is_given(it.c.item_id))) for it, query in _TABLES.items()}
_MET_ITEMS = packed(union_all(*_TABLES.values()))
_COUNTS = select(*study_days.c[DayCounts._fields])
_COUNTS = _COUNTS.filter_by(notebook=_NOTEBOOK, day=bindparam("day"))
_REQUEST = select(*answers.c["request_hash", "rating", "due"])
_REQUEST = _REQUEST.filter_by(notebook=_NOTEBOOK, request_key=bindparam("key"))


def notebook_id(player_id: str, deck: str) -> str:
    return hashlib.sha256(f"{player_id} {deck}".encode()).hexdigest()[:20]


@dataclass(frozen=True)
class NotebookRow:
    """It is stored when something is first written in it."""

    id: str
    player_id: str
    deck: str
    limited: bool = False
    checked: str | None = None

    @classmethod
    def of(
        cls, player_id: str, deck: str, limited: bool = False, checked: str | None = None
    ) -> "NotebookRow":
        return cls(notebook_id(player_id, deck), player_id, deck, limited, checked)


class Kept(NamedTuple):
    """What is stored with a notebook."""

    checked: str | None
    limited: bool
    preferences: Preferences


class StoredNotebook:
    def __init__(self, tx: Transaction, notebook: str) -> None:
        self._tx, self.id = tx, notebook

    @classmethod
    def of(cls, tx: Transaction, player_id: str, deck: str) -> "StoredNotebook":
        return cls(tx, notebook_id(player_id, deck))

    def row(self) -> Kept | None:
        if (row := self._tx.first(_ROW, {"notebook": self.id})) is None:
            return None
        return Kept(row.checked, row.limited, PREFERENCES.validate_json(row.preferences or "{}"))

    def preferences(self) -> Preferences:
        return row.preferences if (row := self.row()) else Preferences()

    def learning(
        self, but_side: str = "", only: Sequence[str] | None = None, most: int = WAITING
    ) -> list[Card]:
        """Of `only` these items, also those that are set aside."""
        query = _LEARNING if only is None else _LEARNING_OF_ITEMS
        return self._read(query, but=but_side, most=most, **given(only or ()))

    def due(
        self,
        now: float,
        but_side: str = "",
        only: Sequence[str] | None = None,
        most: int = _ALL,
    ) -> list[Card]:
        query = _DUE if only is None else _DUE_OF_ITEMS
        return self._read(query, now=now, but=but_side, most=most, **given(only or ()))

    def aside(self) -> list[Card]:
        return self._read(packed(_ITS_CARDS.where(cards.c.queue == ASIDE)))

    def missed(self) -> list[Card]:
        """Those that were missed most lately."""
        missed = _ITS_CARDS.where(cards.c.missed_day.is_not(None), cards.c.queue != ASIDE)
        missed = missed.order_by(cards.c.missed_day.desc(), cards.c.due).limit(WAITING)
        return self._read(packed(missed))

    def cards_of(self, item_ids: Iterable[str]) -> dict[str, Cards]:
        found: dict[str, dict[str, Card]] = defaultdict(dict)
        for card in self._read(_OF_ITEMS, **given(item_ids)):
            found[card.item_id][card.side] = card
        return dict(found)

    def all_cards(self) -> list[Card]:
        return self._read(packed(_ITS_CARDS))

    def sleeping(self) -> list[Card]:
        return self._read(packed(select(sleeping_cards.c.card).filter_by(notebook=self.id)))

    def sides(
        self, only: Collection[str] | None = None, table: Table = cards
    ) -> Mapping[str, set[str]]:
        """Of each item that has cards."""
        query, found = (_SIDES if only is None else _SIDES_OF_ITEMS)[table], defaultdict(set)
        for item_id, side in unpacked(self._tx, query, {"notebook": self.id, **given(only or ())}):
            found[item_id].add(side)
        return dict(found)

    def met_items(self) -> frozenset[str]:
        """The ids of those that have cards, awake or asleep."""
        return frozenset(row[0] for row in unpacked(self._tx, _MET_ITEMS, {"notebook": self.id}))

    def counts_on(self, day: Day) -> DayCounts:
        return DayCounts(*self._tx.first(_COUNTS, {"notebook": self.id, "day": day}) or ())

    def log(self, item_ids: Collection[str] | None = None) -> list[LogEntry]:
        query = select(*ENTRY).filter_by(notebook=self.id).order_by(answers.c.at, answers.c.number)
        if item_ids is not None:
            query = query.where(is_given(answers.c.item_id))
        return [LogEntry(*row) for row in self._tx.rows(query, given(item_ids or ()))]

    def latest_entries(self, most: int) -> list[LogEntry]:
        """In order, and without what was imported."""
        query = select(*ENTRY).filter_by(notebook=self.id).where(answers.c.action != "imported")
        query = query.order_by(answers.c.at.desc(), answers.c.number.desc()).limit(most)
        return [LogEntry(*row) for row in reversed(self._tx.rows(query))]

    def earlier_request(self, key: str | None) -> tuple[str, int, float] | None:
        """Its hash, the rating that it got, and when its card was then due."""
        row = self._tx.first(_REQUEST, {"notebook": self.id, "key": key})
        return (row[0], row[1], row[2]) if row else None

    def last_entry(self) -> int:
        return self._tx.scalar(select(func.max(answers.c.number)).filter_by(notebook=self.id)) or 0

    def logged_after(self, entry: int) -> set[str]:
        """The ids of the items that have a later entry in the log."""
        query = select(answers.c.item_id).filter_by(notebook=self.id)
        return set(self._tx.scalars(query.where(answers.c.number > entry)))

    def dealing(self) -> str | None:
        return self._tx.scalar(select(notebooks.c.dealing).filter_by(id=self.id)) or None

    def _read(self, query: Select[Any], **values: object) -> list[Card]:
        found = unpacked(self._tx, query, {"notebook": self.id, **values})
        return [CARD.validate_json(text) for (text,) in found]

"""One player's cards and log for one deck."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Select, bindparam, delete, func, select, update

from wordhall.db.bulk import given, insert_all, is_given, upsert
from wordhall.db.transaction import Transaction
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning.tables import answers, cards, notebooks, sleeping_cards, study_days
from wordhall.study.cards import Card, Cards, LogEntry
from wordhall.study.days import Day
from wordhall.study.learner import WAITING

LEARNING, REVIEW, ASIDE = "learning", "review", "aside"
ENTRY = [answers.c[field.name] for field in fields(LogEntry)]

_CHANGING = tuple(column.name for column in cards.c if not column.primary_key)
_CARD = TypeAdapter(Card)
_ITS_CARDS = select(cards.c.card).where(cards.c.notebook == bindparam("notebook"))
_SHOWN = _ITS_CARDS.where(cards.c.side != bindparam("but")).order_by(cards.c.due)
_LEARNING = _SHOWN.where(cards.c.queue == LEARNING).limit(WAITING)
_DUE = _SHOWN.where(cards.c.queue == REVIEW, cards.c.due <= bindparam("now"))
_OF_ITEMS = _ITS_CARDS.where(is_given(cards.c.item_id))


def notebook_id(player_id: str, deck: str) -> str:
    return hashlib.sha256(f"{player_id} {deck}".encode()).hexdigest()[:20]


class StoredNotebook:
    """Its row is made when something is first written in it, with the deck's `stamp`."""

    def __init__(
        self,
        tx: Transaction,
        player_id: str,
        deck: str,
        limited: bool = False,
        stamp: str | None = None,
    ) -> None:
        self._tx, self._player_id, self._deck = tx, player_id, deck
        self.id, self._limited, self._stamp = notebook_id(player_id, deck), limited, stamp

    def unseen(self, tx: Transaction) -> "StoredNotebook":
        """The same notebook, to fill in steps. It is out of sight until this one is opened."""
        unseen = StoredNotebook(tx, self._player_id, "")
        unseen.id = self.id
        return unseen

    def learning(self, but_side: str = "") -> list[Card]:
        return self._read(_LEARNING, but=but_side)

    def due(self, now: float, but_side: str = "", most: int | None = None) -> list[Card]:
        return self._read(_DUE.limit(most) if most else _DUE, now=now, but=but_side)

    def aside(self) -> list[Card]:
        return self._read(_ITS_CARDS.where(cards.c.queue == ASIDE))

    def missed(self) -> list[Card]:
        """Those missed lately, the latest first."""
        missed = _ITS_CARDS.where(cards.c.missed_day.is_not(None), cards.c.queue != ASIDE)
        return self._read(missed.order_by(cards.c.missed_day.desc(), cards.c.due).limit(WAITING))

    def cards_of(self, item_ids: Iterable[str]) -> dict[str, Cards]:
        found: dict[str, dict[str, Card]] = defaultdict(dict)
        for card in self._read(_OF_ITEMS, **given(item_ids)):
            found[card.item_id][card.side] = card
        return dict(found)

    def all_cards(self) -> list[Card]:
        return self._read(_ITS_CARDS)

    def sleeping(self) -> list[Card]:
        return self._read(select(sleeping_cards.c.card).filter_by(notebook=self.id))

    def met_items(self) -> list[str]:
        """The ids of those that have cards, awake or asleep."""
        awake, asleep = (
            select(it.c.item_id).filter_by(notebook=self.id) for it in (cards, sleeping_cards)
        )
        return self._tx.scalars(awake.union(asleep))

    def met_on(self, day: Day) -> int:
        query = select(study_days.c.met).filter_by(notebook=self.id, day=day)
        return self._tx.scalar(query) or 0

    def log(self, item_ids: Collection[str] | None = None) -> list[LogEntry]:
        query = select(*ENTRY).filter_by(notebook=self.id).order_by(answers.c.at, answers.c.number)
        if item_ids is not None:
            query = query.where(is_given(answers.c.item_id))
        return [LogEntry(*row) for row in self._tx.rows(query, given(item_ids or ()))]

    def earlier_request(self, key: str | None) -> tuple[str, int, float] | None:
        """Its hash, the rating that it got, and when its card was then due."""
        query = select(*answers.c["request_hash", "rating", "due"])
        row = self._tx.first(query.filter_by(notebook=self.id, request_key=key))
        return (row[0], row[1], row[2]) if row else None

    def record(
        self, entry: LogEntry, before: Cards, after: Cards, request: RequestKey | None
    ) -> bool:
        more = {"request_key": request.key, "request_hash": request.hash} if request else {}
        self.open(entry.at)
        if self.cards_of([entry.item_id]).get(entry.item_id, {}) != before:
            return False
        changed = [card for side, card in after.items() if card != before.get(side)]
        self._write([entry], changed, more | {"due": after[entry.side].due})
        is_new = entry.is_teaching and entry.side not in before
        self._count(entry.day, int(entry.is_answer), int(is_new))
        return True

    def take_in(self, entries: Sequence[LogEntry], rebuilt: Sequence[Card], now: float) -> None:
        """Answers that were given elsewhere, and all the cards of their items."""
        self.open(now)
        for table in (cards, sleeping_cards):
            removal = delete(table).filter_by(notebook=self.id).where(is_given(table.c.item_id))
            self._tx.execute(removal, given({each.item_id for each in entries}))
        self._tx.execute(update(notebooks).filter_by(id=self.id).values(checked=None))
        self._write(entries, rebuilt, {})
        for day, count in Counter(each.day for each in entries if each.is_answer).items():
            self._count(day, count, 0)

    def last_entry(self) -> int:
        return self._tx.scalar(select(func.max(answers.c.number)).filter_by(notebook=self.id)) or 0

    def logged_after(self, entry: int) -> set[str]:
        """The ids of the items that have a later entry in the log."""
        query = select(answers.c.item_id).filter_by(notebook=self.id)
        return set(self._tx.scalars(query.where(answers.c.number > entry)))

    def dealing(self) -> str | None:
        return self._tx.scalar(select(notebooks.c.dealing).filter_by(id=self.id)) or None

    def save_dealing(self, dealing: str, now: float) -> None:
        self.open(now)
        self._tx.execute(update(notebooks).filter_by(id=self.id), {"dealing": dealing})

    def _read(self, query: Select[Any], **values: object) -> list[Card]:
        return list(map(read_card, self._tx.scalars(query, {"notebook": self.id, **values})))

    def open(self, now: float) -> None:
        """Make its row if need be, and lock it until the transaction ends."""
        row = {"id": self.id, "player_id": self._player_id, "deck": self._deck, "used_at": now}
        row |= {"limited": self._limited, "checked": self._stamp}
        upsert(self._tx, notebooks, [row], ("deck", "used_at", "limited"))

    def _write(
        self, entries: Sequence[LogEntry], changed: Sequence[Card], more: Mapping[str, Any]
    ) -> None:
        insert_all(self._tx, answers, [{"notebook": self.id, **vars(it), **more} for it in entries])
        rows = [
            {
                "notebook": self.id,
                "item_id": card.item_id,
                "side": card.side,
                "queue": ASIDE if card.is_aside else REVIEW if card.interval else LEARNING,
                "due": card.due,
                "interval": card.interval,
                "answers": card.answers,
                "misses": card.misses,
                "met_at": card.met_at,
                "recalled_at": card.recalled_at,
                "missed_day": card.missed_day,
                "remarks": remarks_of(card),
                "card": _CARD.dump_json(card, exclude_defaults=True).decode(),
            }
            for card in changed
        ]
        upsert(self._tx, cards, rows, replacing=_CHANGING)

    def _count(self, day: Day, answered: int, met: int) -> None:
        row = {"notebook": self.id, "day": day, "answers": answered, "met": met}
        upsert(self._tx, study_days, [row], adding=("answers", "met"))


def read_card(text: str) -> Card:
    return _CARD.validate_json(text)


def remarks_of(card: Card) -> str | None:
    return json.dumps([card.wrong, card.accepted]) if card.wrong or card.accepted else None

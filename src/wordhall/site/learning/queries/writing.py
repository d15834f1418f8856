"""Writing in notebooks. Each statement serves any number of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, update

from wordhall.db.bulk import given, insert_all, is_given, upsert
from wordhall.site.common import Tx
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning.queries.notebook import (
    ASIDE,
    CARD,
    LEARNING,
    PREFERENCES,
    REVIEW,
    NotebookRow,
)
from wordhall.site.learning.tables import answers, cards, notebooks, sleeping_cards, study_days
from wordhall.study.cards import Card, Cards, LogEntry
from wordhall.study.days import Day
from wordhall.study.log import DayCounts, counts_of
from wordhall.study.settings import Preferences

_CHANGING = tuple(column.name for column in cards.c if not column.primary_key)


@dataclass(frozen=True)
class Step:
    """An entry in a notebook's log, and what it does to its item's cards."""

    notebook: str
    entry: LogEntry
    before: Cards
    after: Cards
    request: RequestKey

    @property
    def counts(self) -> DayCounts:
        card = self.before.get(self.entry.side)
        return counts_of(self.entry, not (card and card.turn))


def lock_notebooks(tx: Tx, rows: Iterable[NotebookRow], *also_replacing: str) -> None:
    """Until the transaction ends. Those that are not there are made."""
    by_id = {row.id: vars(row) | {"used_at": tx.now} for row in rows}
    upsert(
        tx,
        notebooks,
        [by_id[key] for key in sorted(by_id)],
        ("used_at", "limited", *also_replacing),
    )


def open_notebook(tx: Tx, row: NotebookRow) -> None:
    """For any change but an answer. Unlike an answer, it may give its player more words."""
    lock_notebooks(tx, [row], "deck")
    tx.touch(row.id, row.player_id)


def write_steps(tx: Tx, steps: Sequence[Step]) -> None:
    """In notebooks that are locked."""
    log, changed = [], {}
    for step in steps:
        entry, (key, body) = step.entry, step.request
        more = {"request_key": key, "request_hash": body, "due": step.after[entry.side].due}
        log.append({"notebook": step.notebook, **vars(entry), **more})
        for side, card in step.after.items():
            if card != step.before.get(side):
                changed[step.notebook, card.item_id, side] = _card_row(step.notebook, card)
        for side in step.before.keys() - step.after.keys():  # an answer that is undone opened it
            changed.pop((step.notebook, entry.item_id, side), None)
            its = delete(cards).filter_by(notebook=step.notebook, item_id=entry.item_id, side=side)
            tx.execute(its)
    insert_all(tx, answers, log)
    upsert(tx, cards, [*changed.values()], replacing=_CHANGING)
    _count(tx, ((step.notebook, step.entry.day, step.counts) for step in steps))
    tx.touch(*(step.notebook for step in steps))


def take_in(tx: Tx, row: NotebookRow, entries: Sequence[LogEntry], rebuilt: Sequence[Card]) -> None:
    """Answers that were given elsewhere, and all the cards of their items."""
    open_notebook(tx, row)
    for table in (cards, sleeping_cards):
        removal = delete(table).filter_by(notebook=row.id).where(is_given(table.c.item_id))
        tx.execute(removal, given({each.item_id for each in entries}))
    tx.execute(update(notebooks).filter_by(id=row.id).values(checked=None))
    insert_all(tx, answers, [{"notebook": row.id, **vars(each)} for each in entries])
    upsert(tx, cards, [_card_row(row.id, card) for card in rebuilt], replacing=_CHANGING)
    _count(tx, ((row.id, each.day, DayCounts(answers=1)) for each in entries if each.is_answer))


def save_dealing(tx: Tx, row: NotebookRow, dealing: str) -> None:
    open_notebook(tx, row)
    tx.execute(update(notebooks).filter_by(id=row.id), {"dealing": dealing})


def save_preferences(tx: Tx, row: NotebookRow, preferences: Preferences) -> None:
    """Which of its cards sleep has then to be checked again."""
    open_notebook(tx, row)
    stored = PREFERENCES.dump_json(preferences, exclude_defaults=True).decode()
    tx.execute(update(notebooks).filter_by(id=row.id), {"preferences": stored, "checked": None})


def _count(tx: Tx, added: Iterable[tuple[str, Day, DayCounts]]) -> None:
    days: dict[tuple[str, Day], DayCounts] = defaultdict(DayCounts)
    for notebook, day, counts in added:
        days[notebook, day] = days[notebook, day].plus(counts)
    rows = [{"notebook": key, "day": day, **it._asdict()} for (key, day), it in days.items()]
    upsert(tx, study_days, rows, adding=DayCounts._fields)


def _card_row(notebook: str, card: Card) -> dict[str, Any]:
    return {
        "notebook": notebook,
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
        "card": CARD.dump_json(card, exclude_defaults=True).decode(),
    }

"""Writing in notebooks. Each statement serves any number of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, update

from wordhall.db.bulk import given, insert_all, is_given, upsert
from wordhall.site.common import Tx
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning.queries.notebook import ASIDE, CARD, LEARNING, REVIEW, NotebookRow
from wordhall.site.learning.tables import answers, cards, notebooks, sleeping_cards, study_days
from wordhall.study.cards import Card, Cards, LogEntry
from wordhall.study.days import Day

_CHANGING = tuple(column.name for column in cards.c if not column.primary_key)

_Days = Counter[tuple[str, Day]]


@dataclass(frozen=True)
class Step:
    """An entry in a notebook's log, and what it does to its item's cards."""

    notebook: str
    entry: LogEntry
    before: Cards
    after: Cards
    request: RequestKey

    @property
    def is_new_word(self) -> bool:
        return self.entry.is_teaching and self.entry.side not in self.before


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
    log, changed, answered, met = [], {}, _Days(), _Days()
    for step in steps:
        entry, (key, body) = step.entry, step.request
        more = {"request_key": key, "request_hash": body, "due": step.after[entry.side].due}
        log.append({"notebook": step.notebook, **vars(entry), **more})
        for side, card in step.after.items():
            if card != step.before.get(side):
                changed[step.notebook, card.item_id, side] = _card_row(step.notebook, card)
        answered[step.notebook, entry.day] += entry.is_answer
        met[step.notebook, entry.day] += step.is_new_word
    insert_all(tx, answers, log)
    upsert(tx, cards, [*changed.values()], replacing=_CHANGING)
    _count(tx, answered, met)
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
    _count(tx, _Days((row.id, each.day) for each in entries if each.is_answer), _Days())


def save_dealing(tx: Tx, row: NotebookRow, dealing: str) -> None:
    open_notebook(tx, row)
    tx.execute(update(notebooks).filter_by(id=row.id), {"dealing": dealing})


def _count(tx: Tx, answered: _Days, met: _Days) -> None:
    rows = [
        {"notebook": notebook, "day": day, "answers": count, "met": met[notebook, day]}
        for (notebook, day), count in answered.items()
    ]
    upsert(tx, study_days, rows, adding=("answers", "met"))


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

"""What a learner has done with some items since a time, for a report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from sqlalchemy import bindparam, select

from wordhall.db.bulk import given, is_given
from wordhall.site.common import Tx
from wordhall.site.learning.queries.notebook import ENTRY, remarks_of
from wordhall.site.learning.tables import answers, cards
from wordhall.study.cards import Card, LogEntry
from wordhall.study.schedule import counted, with_overrulings

CardTally = tuple[str, int, int, float | None, str | None, float | None]
"""What a report needs of a card. A class has a hundred thousand, so they stay bare tuples."""

_TALLIES = select(
    *cards.c["item_id", "answers", "misses", "recalled_at", "remarks", "met_at"]
).where(cards.c.notebook == bindparam("notebook"), is_given(cards.c.item_id))
_LOG_SINCE = (
    select(*ENTRY)
    .where(answers.c.notebook == bindparam("notebook"), is_given(answers.c.item_id))
    .where(answers.c.at >= bindparam("since"))
    .order_by(answers.c.at, answers.c.number)
)


def tallies_since(tx: Tx, notebook: str, since: float, item_ids: Sequence[str]) -> list[CardTally]:
    """Study before then is private, but for what was recalled."""
    rows: Sequence[Any] = tx.rows(_TALLIES, given(item_ids) | {"notebook": notebook})
    older = {row[0] for row in rows if row[-1] is not None and row[-1] < since}
    earlier = [row for row in rows if row[0] in older]
    recounted = _recounted(tx, notebook, earlier, since) if older else ()
    return [*(row for row in rows if row[0] not in older), *recounted]


def _recounted(
    tx: Tx, notebook: str, earlier: Sequence[CardTally], since: float
) -> Iterator[CardTally]:
    logs = defaultdict(list)
    values = {"notebook": notebook, "since": since, **given(row[0] for row in earlier)}
    for row in tx.rows(_LOG_SINCE, values):
        logs[row.item_id].append(LogEntry(*row))
    for item_id, _, _, recalled_at, _, _ in earlier:
        # An item with two cards has its log counted with the first.
        if log := logs.pop(item_id, None):
            card = reduce(counted, with_overrulings(log), Card(item_id, ""))
            yield item_id, card.answers, card.misses, recalled_at, remarks_of(card), since
        elif recalled_at:
            yield item_id, 0, 0, recalled_at, None, since

"""What a class has done with some items since they were set."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from sqlalchemy import Connection, bindparam, select

from wordhall.store.bulk import given, is_given
from wordhall.store.database import Store
from wordhall.store.study.notebook import ENTRY, remarks_of
from wordhall.store.study.tables import answers, cards
from wordhall.study.cards import Card, Entry
from wordhall.study.schedule import counted, with_overrulings

Work = tuple[str, int, int, float | None, str | None, float | None]
"""What a report needs of a card. A class has a hundred thousand, so they stay bare tuples."""

_WORK = select(*cards.c["item_id", "answers", "misses", "recalled_at", "remarks", "met_at"]).where(
    cards.c.notebook == bindparam("notebook"), is_given(cards.c.item_id)
)
_LOG_SINCE = (
    select(*ENTRY)
    .where(answers.c.notebook == bindparam("notebook"), is_given(answers.c.item_id))
    .where(answers.c.at >= bindparam("since"))
    .order_by(answers.c.at, answers.c.number)
)


class WorkStore(Store):
    def since(self, starts: Mapping[str, float], item_ids: Sequence[str]) -> dict[str, list[Work]]:
        """By notebook. Study before its start is private, but for what was recalled."""
        wanted = given(item_ids)
        with self._database.read() as connection:
            work: dict[str, list[Work]] = {}
            for notebook, since in starts.items():
                rows = connection.execute(_WORK, wanted | {"notebook": notebook}).all()
                older = {row[0] for row in rows if row[-1] is not None and row[-1] < since}
                work[notebook] = [row for row in rows if row[0] not in older]
                if older:
                    earlier = [row for row in rows if row[0] in older]
                    work[notebook] += _recounted(connection, notebook, earlier, since)
            return work


def _recounted(
    connection: Connection, notebook: str, earlier: Sequence[Work], since: float
) -> Iterator[Work]:
    logs = defaultdict(list)
    values = {"notebook": notebook, "since": since, **given(row[0] for row in earlier)}
    for row in connection.execute(_LOG_SINCE, values):
        logs[row.item_id].append(Entry(*row))
    for item_id, _, _, recalled_at, _, _ in earlier:
        # An item with two cards has its log counted with the first.
        if log := logs.pop(item_id, None):
            card = reduce(counted, with_overrulings(log), Card(item_id, ""))
            yield item_id, card.answers, card.misses, recalled_at, remarks_of(card), since
        elif recalled_at:
            yield item_id, 0, 0, recalled_at, None, since

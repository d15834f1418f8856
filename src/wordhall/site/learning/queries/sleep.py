"""Moving cards between those that are awake and those that sleep."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from wordhall.db.bulk import given, is_given
from wordhall.site.common import Tx
from wordhall.site.learning.tables import cards, notebooks, sleeping_cards


class Move(NamedTuple):
    wakes: bool
    side: str
    item_id: str


def move_cards(tx: Tx, notebook: str, moves: Iterable[Move], checked: str) -> None:
    tx.execute(update(notebooks).filter_by(id=notebook).values(checked=checked))
    alike = defaultdict(list)
    for move in moves:
        alike[move.wakes, move.side].append(move.item_id)
    for (wakes, side), item_ids in alike.items():
        source, target = (sleeping_cards, cards) if wakes else (cards, sleeping_cards)
        its = (source.c.notebook == notebook) & (source.c.side == side) & is_given(source.c.item_id)
        there = select(target.c.item_id).filter_by(notebook=notebook, side=side)
        there = there.where(is_given(target.c.item_id))
        moving = select(source).where(its, source.c.item_id.not_in(there))
        tx.execute(insert(target).from_select(source.c.keys(), moving), given(item_ids))
        tx.execute(delete(source).where(its), given(item_ids))
        tx.touch(notebook)

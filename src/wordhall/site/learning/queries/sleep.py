"""Putting to sleep the cards whose items have left a deck, and waking them."""

from collections import defaultdict
from collections.abc import Callable

from sqlalchemy import Table, bindparam, delete, insert, select, update

from wordhall.db.bulk import given, is_given
from wordhall.db.transaction import Transaction
from wordhall.site.learning.tables import cards, notebooks, sleeping_cards

_CHECKED = select(notebooks.c.checked).where(notebooks.c.id == bindparam("id"))


def needs_check(tx: Transaction, notebook: str, stamp: str) -> bool:
    return (row := tx.first(_CHECKED, {"id": notebook})) is not None and row.checked != stamp


def sides_in(tx: Transaction, notebook: str, table: Table = cards) -> dict[str, set[str]]:
    """Of each item that has cards."""
    found = defaultdict(set)
    for item_id, side in tx.rows(select(*table.c["item_id", "side"]).filter_by(notebook=notebook)):
        found[item_id].add(side)
    return dict(found)


def sort_cards(
    tx: Transaction, notebook: str, stamp: str, is_asked: Callable[[str, str], bool]
) -> None:
    """`is_asked` tells by an item's id and a side whether the deck has that card now."""
    moves = []
    for source, target, wanted in ((cards, sleeping_cards, False), (sleeping_cards, cards, True)):
        by_side = defaultdict(list)
        for item_id, sides in sides_in(tx, notebook, source).items():
            for side in (it for it in sides if is_asked(item_id, it) == wanted):
                by_side[side].append(item_id)
        moves += [(source, target, *each) for each in by_side.items()]
    tx.execute(update(notebooks).filter_by(id=notebook).values(checked=stamp))
    for source, target, side, item_ids in moves:
        its = (source.c.notebook == notebook) & (source.c.side == side) & is_given(source.c.item_id)
        there = select(target.c.item_id).filter_by(notebook=notebook, side=side)
        moving = select(source).where(its, source.c.item_id.not_in(there))
        tx.execute(insert(target).from_select(source.c.keys(), moving), given(item_ids))
        tx.execute(delete(source).where(its), given(item_ids))

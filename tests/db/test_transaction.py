from contextlib import closing

import pytest
from sqlalchemy import insert, select

from wordhall.db.database import Database
from wordhall.db.deletion import delete_rows
from wordhall.db.transaction import Transaction
from wordhall.site.vocabulary.tables import item_sets, media


@pytest.fixture
def begin(new_database):
    with closing(Database(new_database())) as database:
        yield lambda: Transaction(database)


def add(tx, name):
    tx.execute(insert(item_sets), {"id": name, "created_at": 0})


def names(tx):
    return tx.scalars(select(item_sets.c.id).order_by(item_sets.c.id))


def test_an_action_holds_no_lock_until_it_writes_and_nobody_else_sees_that_until_its_end(begin):
    def action(tx):
        assert names(tx) == []
        begin().run(add, "another's")
        add(tx, "own")
        return names(tx), names(begin())

    assert begin().run(action) == (["another's", "own"], ["another's"])
    assert names(begin()) == ["another's", "own"]


def test_an_action_that_fails_keeps_only_its_separate_steps_and_its_tidying(begin):
    def action(tx):
        tx.separately(add, "step")
        tx.afterwards(add, "tidying")
        add(tx, "undone")
        tx.once_committed(pytest.fail)
        raise LookupError

    with pytest.raises(LookupError):
        begin().run(action)
    assert names(begin()) == ["step", "tidying"]


def test_writes_that_would_hang_or_be_lost_are_refused(begin):
    with pytest.raises(RuntimeError, match="own lock"):
        begin().run(lambda tx: (add(tx, "first"), tx.separately(add, "second")))
    with pytest.raises(RuntimeError, match="only an action"):
        add(begin(), "outside")


def test_a_row_takes_its_own_parts_with_it(begin):
    def fill(tx, name):
        add(tx, name)
        tx.execute(insert(media), {"item_set": name, "name": "sound", "content": b""})

    for name in "ab":
        begin().run(fill, name)
    begin().run(delete_rows, item_sets, item_sets.c.id == "a")
    assert names(begin()) == begin().scalars(select(media.c.item_set)) == ["b"]

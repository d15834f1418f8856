"""Every table says whose its rows are, and erasure and export go by that."""

import json
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.site import PASSWORD
from tests.support import goal_json
from wordhall.hall.analysis.ratings import NEW
from wordhall.hall.hall import Hall
from wordhall.hall.play.pushing import Subscription
from wordhall.hall.vocabulary.list_import import ListChoices
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.hall.workers.processes import ignore_progress
from wordhall.library.sources import shelf_of
from wordhall.store import players as player_store
from wordhall.store.classes.assignments import Task
from wordhall.store.classes.classes import Member
from wordhall.store.database import Database
from wordhall.store.ownership import OWNED, TABLES, Owned
from wordhall.store.puzzles import PuzzleRow, PuzzleStore
from wordhall.store.schema import metadata, players
from wordhall.words.decks.reader import DeckChoices


@pytest.mark.parametrize("table", metadata.sorted_tables, ids=str)
def test_every_table_is_declared_and_one_that_names_a_player_is_owned(table):
    declared = TABLES[table]
    naming = [
        column
        for column in table.c
        if column.references(players.c.id) or column.name in ("owner_id", "player_id")
    ]
    assert naming == ([declared.owner] if isinstance(declared, Owned) else [])


def test_all_that_a_player_owns_is_exported_and_erased(new_database, write, monkeypatch):
    monkeypatch.setattr(player_store, "_ROWS_AT_ONCE", 2)
    location = new_database()
    with closing(Hall(location, shelf_of(["cat"], None))) as hall:
        ann = hall.players.sign_up(None, "Ann", PASSWORD)[0]
        hall.players.add_api_token(ann, "A script")
        for _ in range(5):
            hall.seating.start(ann, "hand", {"letters": "cat"})
        deck = UploadedFile(write(goal_json(("a", "b"), ("c", "d")), "deck.json"))
        hall.decks.add_own(ann, deck, DeckChoices(), None, ignore_progress)
        hall.lists.add_own(ann, UploadedFile(write("cat")), ListChoices(), None, ignore_progress)
        hall.studying.save_settings(ann, {"new_per_day": 5})
        hall.studying.change(ann, "food", ["201"], "added")
        class_id = hall.classes.add(hall.players.sign_up(None, "Bo", PASSWORD)[0], "7B").id
        hall.classes.store.add_members(class_id, [Member(ann.id, "Ann", "pupil")], 0)
        bo = hall.players.sign_in("Bo", PASSWORD, "")[0]
        hall.assignments.play(
            ann, class_id, hall.assignments.add(bo, class_id, Task("", "food", (), "test")).id
        )
        hall.people.set_blocked(ann, bo.id, True)
        hall.pushing.subscribe(ann, Subscription("https://fcm.googleapis.com/a", *"abcde"))
        puzzles = PuzzleStore(hall.database)
        puzzles.add([PuzzleRow("mistake", ann.id, "list", False, None, "{}", NEW)])
        puzzles.add_try(ann.id, "mistake", True, 0, lambda own, its: (its, its))
        deal = hall.shared_deals.share(ann, "hand", {"letters": "cat"}, False)

        exported = json.loads(b"".join(hall.exports.of(ann)))
        assert [each.exported_as for each in OWNED if not exported[each.exported_as]] == []
        assert [each["id"] for each in exported["shared_deals"]] == [deal.id]
        hall.players.erase(ann, PASSWORD, "")
        hall.players.erase(bo, PASSWORD, "")
        assert hall.shared_deals.show(deal.id, None).maker == "A former player"

    with closing(Database(location)) as database, database.read() as connection:
        left = [each.exported_as for each in OWNED if connection.scalar(select(each.key))]
    assert left == ["shared_deals"]

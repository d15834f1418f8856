"""In any order of actions, no acknowledged answer, mark, card or result is lost."""

from contextlib import closing

import pytest

from tests.full import count
from tests.server import sqlite_only
from tests.site.in_process import InProcess
from tests.site.keeping.model import Model
from tests.support import FakeClock
from wordhall.site.classes import tables
from wordhall.site.classes.actions import removal
from wordhall.site.classes.marks import games, reports
from wordhall.site.classes.queries import answers, assignments, members
from wordhall.site.play.actions import leaving
from wordhall.site.vocabulary.decks.actions import whole
from wordhall.site.vocabulary.decks.queries.decks import ItemSet
from wordhall.site.vocabulary.decks.reimporting import Reading
from wordhall.site.vocabulary.decks.source import whole_deck


def run(database, seed, steps, school_only):
    with closing(InProcess(database, FakeClock())) as api:
        model = Model(api, seed, school_only)
        for _ in range(steps):
            model.step()


@pytest.mark.parametrize("seed", range(count(1, 3)))
@pytest.mark.parametrize(
    "school_only",
    [pytest.param(False, id="all"), pytest.param(True, id="school", marks=pytest.mark.full)],
)
def test_nothing_is_lost(new_database, seed, school_only):
    run(new_database(), seed, count(60, 150), school_only)


def marks_wait_for_the_end(patch):
    record = games._record
    patch(games, "_record", lambda tx, row, at, *more: at.over and record(tx, row, at, *more))


def reports_read_the_deck(patch):
    patch(reports, "words_of", lambda tx, row: whole_deck(tx, row.terms.deck).part(row.terms.items))


def marks_go_with_a_pupil(patch):
    change = members.change_member

    def change_and_forget(tx, class_id, player_id, **columns):
        change(tx, class_id, player_id, **columns)
        if columns.get("role") == "left":
            answers.remove_work(tx, class_id, player_id)

    patch(members, "change_member", change_and_forget)


def a_card_goes_with_any_class(patch):
    def erase_all(tx, ids):
        removal.erase_players(tx, [it.id for it in members.card_accounts(tx, ids)])

    remove = removal.remove_member
    patch(removal, "remove_member", lambda tx, *who: remove(tx, *who) or erase_all(tx, who[-1:]))


def a_class_goes_with_its_last_teacher(patch):
    def is_alone(tx, row, member):
        return [it.id for it in members.members_of(tx, row.id, "teacher")] == [member.id]

    patch(removal, "goes_with", is_alone)


def choices_are_forgotten(patch):
    patch(whole, "_reading", lambda old, asked, afresh: Reading(asked))


def former_items_are_forgotten(patch):
    patch(ItemSet, "former", lambda *_: [])


def open_games_wait(patch):
    patch(leaving, "open_seats_of_former", lambda *_: [])


def a_class_is_not_touched(patch):
    def change(tx, assignment_id, **columns):
        tx.execute(tables.assignments.update().filter_by(id=assignment_id).values(columns))

    patch(assignments, "change_assignment", change)


@pytest.mark.full
@sqlite_only
@pytest.mark.parametrize(
    "fault",
    [
        marks_wait_for_the_end,
        reports_read_the_deck,
        marks_go_with_a_pupil,
        a_card_goes_with_any_class,
        a_class_goes_with_its_last_teacher,
        choices_are_forgotten,
        former_items_are_forgotten,
        open_games_wait,
        a_class_is_not_touched,
    ],
)
def test_it_finds_a_loss_that_is_put_back(new_database, monkeypatch, fault):
    """With the seeds that pass above."""
    fault(monkeypatch.setattr)
    with pytest.raises(AssertionError):  # noqa: PT012
        for seed in range(3):
            run(new_database(), seed, 150, school_only=True)

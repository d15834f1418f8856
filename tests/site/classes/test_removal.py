"""Removing classes and pupils, also while others are acting on them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event, text

from tests.server import PASSWORD, eventually
from tests.site.support import new_guest, sign_in_by_card
from wordhall.site.accounts.actions import sign_up
from wordhall.site.accounts.personal_data import delete_account
from wordhall.site.accounts.queries import find_player
from wordhall.site.admin.actions.players import add_admin
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.joining import join
from wordhall.site.classes.actions.pupils import add_pupils
from wordhall.site.classes.actions.removal import delete_class, erase_binned_class, remove_member
from wordhall.site.classes.queries.members import MemberRow, add_members
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.logs import latest


def move(site, game, player, **said):
    asyncio.run(make_move(site, game.id, player, site.run(latest, game.id).version, said))


@pytest.fixture
def lesson(site):
    """A round that is over, in which a pupil with a login card has answered."""
    site.run(add_admin, "Root", lambda: PASSWORD)
    teacher = site.run(sign_up, None, "Ann", PASSWORD)[0]
    class_id = site.run(add_class, teacher, "7B").id
    (card,) = site.run(add_pupils, teacher, class_id, ["Bo"])
    pupil = site.run(sign_in_by_card, card.login_code)[0]
    game = site.run(start_game, teacher, "round", {"typed": True, "seconds": None})

    asyncio.run(join(site, pupil, game.view.pin, None))
    move(site, game, teacher, type="next")
    move(site, game, pupil, type="answer", question=1, text="cat")
    move(site, game, teacher, type="end")
    return teacher, pupil, class_id, game.id


def test_a_class_s_round_stays_with_its_players_but_loses_its_pupils_names(site, lesson):
    teacher, _, class_id, game_id = lesson
    site.run(delete_class, teacher, class_id)
    site.run(erase_binned_class, class_id)
    seats = site.run(latest, game_id).row.seats
    assert [(it.name, it.alias) for it in seats] == [("Ann", None), ("A former player", None)]


def overlap(site, first, statement, second):
    """Hold `first` after a statement, until `second` has ended or waits for one of its locks."""
    waiting, started = text("SELECT 1 FROM pg_locks WHERE NOT granted"), []

    def hold(connection, cursor, sql, *_):
        if sql.startswith(statement) and not started:
            started.append(None)
            started[0] = thread.submit(second)
            eventually(lambda: started[0].done() or site.reader.scalar(waiting))

    with ThreadPoolExecutor(1) as thread:
        event.listen(site.database._engine, "after_cursor_execute", hold)
        first()
        started[0].result()


@pytest.mark.parametrize("backend", ["postgresql"], indirect=True)
class TestNoDeadlock:
    def test_a_pupil_deletes_their_account_as_a_round_records_them(self, site, lesson):
        teacher, _, class_id, _ = lesson
        guest = new_guest(site)[0]
        site.run(add_members, class_id, [MemberRow(guest.id, "Cy", "pupil", 0)])
        game = site.run(start_game, teacher, "round", {"typed": True, "seconds": None})
        asyncio.run(join(site, guest, game.view.pin, None))
        move(site, game, teacher, type="next")
        move(site, game, guest, type="answer", question=1, text="cat")
        overlap(
            site,
            lambda: site.run(delete_account, guest, "", ""),
            "UPDATE assignments",
            lambda: move(site, game, teacher, type="end"),
        )
        assert site.run(latest, game.id).over

    def test_a_pupil_is_removed_from_two_classes_at_once(self, site, lesson):
        teacher, pupil, class_id, _ = lesson
        second = site.run(add_class, teacher, "8B").id
        site.run(add_members, second, [MemberRow(pupil.id, "Bo", "pupil", 0)])
        overlap(
            site,
            lambda: site.run(remove_member, teacher, class_id, pupil.id),
            "UPDATE players",
            lambda: site.run(remove_member, teacher, second, pupil.id),
        )
        assert site.run(find_player, id=pupil.id) is None

import asyncio
import io
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from operator import call

import pytest

from tests.server import FINISH, PASSWORD
from tests.site.support import attempt_deal, holder, new_guest, show_deal
from tests.store.kept.make import play
from wordhall.db import leftovers
from wordhall.games.connect.model import ConnectOptions
from wordhall.games.registry import GAMES
from wordhall.refusals import NotFound
from wordhall.site.accounts.actions import add_api_token, sign_in, sign_up
from wordhall.site.analysis.records import import_record
from wordhall.site.common.options import Retention
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.open_games import start_open_game
from wordhall.site.play.actions.seating import accept, rematch, start_game
from wordhall.site.play.deals.actions import share_deal
from wordhall.site.play.jobs.due_work import DueWork
from wordhall.site.play.logs import append, latest
from wordhall.site.play.views.game import show_game
from wordhall.site.upkeep import clean_up as job
from wordhall.site.upkeep.clean_up import clean_up
from wordhall.site.vocabulary.lists.actions import ListChange, edit_list, import_list
from wordhall.site.vocabulary.lists.importing import ListChoices
from wordhall.site.vocabulary.lists.views import listing
from wordhall.site.vocabulary.uploads import UploadedFile

DAY = 24 * 3600
HAND = {"letters": "catx"}


@pytest.fixture
def account(site):
    return site.run(sign_up, None, "Ann", PASSWORD)[0]


@pytest.fixture
def sweep_after(site, clock):
    """A passer-by plays first, as the newest game always stays."""

    def sweep(days, **ages):
        clock.now += days * DAY
        play(site, guest := new_guest(site)[0], start(site, guest))
        return clean_up(site, Retention(**ages))

    return sweep


def start(site, player):
    return site.run(start_game, player, "hand", HAND).id


def exists(site, game_id):
    try:
        return bool(site.run(latest, game_id))
    except NotFound:
        return False


def test_only_games_with_no_move_by_a_person_go(site, account, clock, sweep_after):
    def bot_first():
        game = site.run(start_game, account, "connect", {"size": 30}, ["easy", "you"])
        clock.now += 1
        site.shared(DueWork).start_due(call)
        assert site.run(latest, game.id).version == 1
        return game.id

    answered, unanswered, untouched = bot_first(), bot_first(), start(site, account)
    play(site, account, answered, moves=1)
    clock.now += 1
    site.shared(DueWork).start_due(call)
    begun, invited = start(site, account), site.run(start_game, account, "connect").id
    asyncio.run(make_move(site, begun, account, 0, {"type": "word", "word": "cat"}))
    play(site, account, invited, moves=1)
    deal = site.run(share_deal, account, "hand", HAND, False)
    attempt = attempt_deal(site, deal.id, account).id
    record = io.BytesIO(b"#player1 a Ann\n#player2 b Bo\n>a: ACTXYZE 8H CAT +10 10\n")
    imported = site.run(import_record, account, "crossword", record, None).id

    assert sweep_after(29) == {}
    assert sweep_after(2) == {"unplayed_games": 2}
    assert not any(exists(site, each) for each in (unanswered, untouched))
    sweep_after(5000)
    assert all(exists(site, each) for each in (answered, begun, invited, attempt, imported))
    assert show_deal(site, deal.id, account).your_game == attempt


def test_an_unplayed_rematch_makes_way_for_another(site, player, sweep_after):
    game = play(site, player, site.run(start_game, player, "connect", {}, ["you", "you"]).id)
    first = site.run(rematch, player, game.id)
    assert sweep_after(31) == {"unplayed_games": 1}
    assert site.run(show_game, game.id, player).rematch is None
    assert site.run(rematch, player, game.id).id != first.id


def test_a_move_on_its_way_to_a_removed_game_lands_nowhere(site, player, clock):
    positions = [site.run(latest, start(site, player)) for _ in range(2)]
    clock.now += 31 * DAY
    assert clean_up(site, Retention()) == {"unplayed_games": 1}
    new = start(site, player)
    assert site.run(append, positions[0], [], clock.now) is None
    assert site.run(latest, new).version == 0


def test_a_game_that_is_played_just_as_it_is_found_stays(site, player, sweep_after, monkeypatch):
    game_id, remove = start(site, player), leftovers._remove

    def move_first(*arguments):
        asyncio.run(make_move(site, game_id, player, 0, FINISH))
        return remove(*arguments)

    monkeypatch.setattr(leftovers, "_remove", move_first)
    assert sweep_after(31) == {}
    assert site.run(latest, game_id).over


def test_guests_go_soon_with_nothing_and_late_with_something(site, account, sweep_after, write):
    guests = [new_guest(site) for _ in range(5)]
    _, (gamer, _), (owner, _), (friend, _), (regular, _) = guests
    solo = play(site, gamer, start(site, gamer)).id
    site.run(import_list, owner, UploadedFile(write("cat")), ListChoices(), "Mine")
    shared = site.run(start_game, account, "connect")
    site.run(accept, friend, shared.id, shared.invitation)
    play(site, account, shared.id, moves=1)
    long_game = site.run(start_game, regular, "connect", {"size": 30}, ["you", "you"]).id
    play(site, regular, long_game, moves=1)

    def remaining():
        return [holder(site, token) for _, token in guests]

    assert sweep_after(31) == {"empty_guests": 1, "old_stamps": 1}
    assert remaining() == [None, gamer, owner, friend, regular]
    play(site, regular, long_game, moves=1)
    removed = sweep_after(370, sign_in_days=0)
    assert removed == {"absent_guests": 3, "ownerless_games": 1, "empty_guests": 2}
    assert remaining() == [None, None, None, None, regular]
    assert (exists(site, solo), site.run(listing, owner)) == (False, [])
    assert site.run(show_game, shared.id, account).seats[1].name == friend.name


def test_a_game_with_nobody_seated_goes_once_it_is_long_still(site, sweep_after):
    game_id = site.run(start_open_game, GAMES["connect"], ConnectOptions())
    assert sweep_after(399, unplayed_game_days=0) == {}
    assert sweep_after(2, unplayed_game_days=0) == {"ownerless_games": 1}
    assert not exists(site, game_id)


def test_a_deal_that_nobody_played_goes(site, account, sweep_after):
    deal = site.run(share_deal, account, "hand", HAND, False)
    assert sweep_after(89) == {}
    assert sweep_after(2) == {"unplayed_deals": 1}
    with pytest.raises(NotFound):
        show_deal(site, deal.id, account)


def test_old_sign_ins_go_and_api_tokens_stay(site, clock):
    account, old = site.run(sign_up, None, "Ann", PASSWORD)
    api_token = site.run(add_api_token, account, "A script")[1]
    clock.now += 401 * DAY
    new = site.run(sign_in, "Ann", PASSWORD, "")[1]
    assert clean_up(site, Retention()) == {"old_sign_ins": 1}
    assert [holder(site, each) for each in (old, api_token, new)] == [None, account, account]


def test_zero_keeps_everything(site, player, account, sweep_after):
    start(site, player)
    site.run(share_deal, new_guest(site)[0], "hand", HAND, False)
    assert sweep_after(5000, **dict.fromkeys(Retention.model_fields, 0)) == {}
    assert len(sweep_after(0)) == 5


def test_processes_that_sweep_at_once_remove_each_thing_once(site, reopen, clock, monkeypatch):
    monkeypatch.setattr(leftovers, "_ROWS_AT_ONCE", 3)
    for _ in range(21):
        start(site, new_guest(site)[0])
    clock.now += 31 * DAY
    with ThreadPoolExecutor() as pool:
        sites = [site, reopen(), reopen()]
        removed = sum(pool.map(lambda each: clean_up(each, Retention()), sites), Counter())
    assert removed + clean_up(site, Retention()) == {"unplayed_games": 20, "empty_guests": 20}


def test_a_running_site_sweeps_by_itself(site, clock, monkeypatch):
    token, swept = new_guest(site)[1], threading.Event()
    clock.now += 31 * DAY
    monkeypatch.setattr(job, "_FIRST_AFTER_SECONDS", 0)
    monkeypatch.setattr(job.logger, "info", lambda *_: swept.set())

    async def stay_up():
        async with site.running():
            assert await asyncio.to_thread(swept.wait, 30)

    asyncio.run(stay_up())
    assert holder(site, token) is None


def test_a_list_s_old_versions_go_once_no_game_uses_them(site, player, clock, write):
    made = site.run(import_list, player, UploadedFile(write("cat\nact")), ListChoices(), None)
    game = site.run(start_game, player, "hand", {"words": made.name, "letters": "cat"})
    for revision, word in enumerate(("dog", "emu")):
        site.run(edit_list, player, made.name, ListChange(revision=revision, add=word))
    clock.now += 2 * 24 * 3600
    assert clean_up(site, Retention()) == {"unused_word_lists": 1}
    assert asyncio.run(make_move(site, game.id, player, 0, {"type": "word", "word": "cat"})).over

import asyncio
import io
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from operator import call

import pytest

from tests.site import FINISH, PASSWORD
from tests.store.kept.make import holder, play
from wordhall.games.connect.model import ConnectOptions
from wordhall.games.registry import GAMES
from wordhall.hall.refusals import NotFound
from wordhall.hall.upkeep import clean_up
from wordhall.hall.upkeep.clean_up import Ages
from wordhall.hall.vocabulary.list_import import ListChoices
from wordhall.hall.vocabulary.lists import ListEdit
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.hall.workers.processes import ignore_progress
from wordhall.store import leftovers

DAY = 24 * 3600
HAND = {"letters": "catx"}


@pytest.fixture
def account(hall):
    return hall.players.sign_up(None, "Ann", PASSWORD)[0]


@pytest.fixture
def sweep_after(hall, clock):
    """A passer-by plays first, as the newest game always stays."""

    def sweep(days, **ages):
        clock.now += days * DAY
        play(hall, guest := hall.players.add_guest()[0], start(hall, guest))
        return hall.clean_up.sweep(Ages(**ages))

    return sweep


def start(hall, player):
    return hall.seating.start(player, "hand", HAND).id


def exists(hall, game_id):
    try:
        return bool(hall.logs.latest(game_id))
    except NotFound:
        return False


def test_only_games_with_no_move_by_a_person_go(hall, account, clock, sweep_after):
    def bot_first():
        game = hall.seating.start(account, "connect", {"size": 30}, ["easy", "you"])
        clock.now += 1
        hall.due_work.start_due(call)
        assert hall.logs.latest(game.id).version == 1
        return game.id

    answered, unanswered, untouched = bot_first(), bot_first(), start(hall, account)
    play(hall, account, answered, moves=1)
    clock.now += 1
    hall.due_work.start_due(call)
    begun, invited = start(hall, account), hall.seating.start(account, "connect").id
    asyncio.run(hall.host.move(begun, account, 0, {"type": "word", "word": "cat"}))
    play(hall, account, invited, moves=1)
    deal = hall.shared_deals.share(account, "hand", HAND, False)
    attempt = hall.shared_deals.attempt(deal.id, account).id
    record = io.BytesIO(b"#player1 a Ann\n#player2 b Bo\n>a: ACTXYZE 8H CAT +10 10\n")
    imported = hall.records.add(account, "crossword", record, None).id

    assert sweep_after(29) == {}
    assert sweep_after(2) == {"unplayed_games": 2}
    assert not any(exists(hall, each) for each in (unanswered, untouched))
    sweep_after(5000)
    assert all(exists(hall, each) for each in (answered, begun, invited, attempt, imported))
    assert hall.shared_deals.show(deal.id, account).your_game == attempt


def test_an_unplayed_rematch_makes_way_for_another(hall, player, sweep_after):
    game = play(hall, player, hall.seating.start(player, "connect", {}, ["you", "you"]).id)
    first = hall.seating.rematch(player, game.id)
    assert sweep_after(31) == {"unplayed_games": 1}
    assert hall.host.show(game.id, player).rematch is None
    assert hall.seating.rematch(player, game.id).id != first.id


def test_a_move_on_its_way_to_a_removed_game_lands_nowhere(hall, player, clock):
    positions = [hall.logs.latest(start(hall, player)) for _ in range(2)]
    clock.now += 31 * DAY
    assert hall.clean_up.sweep(Ages()) == {"unplayed_games": 1}
    new = start(hall, player)
    assert hall.logs.append(positions[0], [], clock.now) is None
    assert hall.logs.latest(new).version == 0


def test_a_game_that_is_played_just_as_it_is_found_stays(hall, player, sweep_after, monkeypatch):
    game_id, remove = start(hall, player), leftovers._remove

    def move_first(*arguments):
        asyncio.run(hall.host.move(game_id, player, 0, FINISH))
        return remove(*arguments)

    monkeypatch.setattr(leftovers, "_remove", move_first)
    assert sweep_after(31) == {}
    assert hall.logs.latest(game_id).over


def test_guests_go_soon_with_nothing_and_late_with_something(hall, account, sweep_after, write):
    guests = [hall.players.add_guest() for _ in range(5)]
    _, (gamer, _), (owner, _), (friend, _), (regular, _) = guests
    solo = play(hall, gamer, start(hall, gamer)).id
    hall.lists.add_own(owner, UploadedFile(write("cat")), ListChoices(), "Mine", ignore_progress)
    shared = hall.seating.start(account, "connect")
    hall.seating.accept(friend, shared.id, shared.invitation)
    play(hall, account, shared.id, moves=1)
    long_game = hall.seating.start(regular, "connect", {"size": 30}, ["you", "you"]).id
    play(hall, regular, long_game, moves=1)

    def remaining():
        return [holder(hall, token) for _, token in guests]

    assert sweep_after(31) == {"empty_guests": 1}
    assert remaining() == [None, gamer, owner, friend, regular]
    play(hall, regular, long_game, moves=1)
    removed = sweep_after(370, sign_in_days=0)
    assert removed == {"absent_guests": 3, "ownerless_games": 1, "empty_guests": 2}
    assert remaining() == [None, None, None, None, regular]
    assert (exists(hall, solo), hall.lists.listing(owner)) == (False, [])
    assert hall.host.show(shared.id, account).seats[1].name == friend.name


def test_a_game_with_nobody_seated_goes_once_it_is_long_still(hall, sweep_after):
    game_id = hall.open_games.start(GAMES["connect"], ConnectOptions())
    assert sweep_after(399, unplayed_game_days=0) == {}
    assert sweep_after(2, unplayed_game_days=0) == {"ownerless_games": 1}
    assert not exists(hall, game_id)


def test_a_deal_that_nobody_played_goes(hall, account, sweep_after):
    deal = hall.shared_deals.share(account, "hand", HAND, False)
    assert sweep_after(89) == {}
    assert sweep_after(2) == {"unplayed_deals": 1}
    with pytest.raises(NotFound):
        hall.shared_deals.show(deal.id, account)


def test_old_sign_ins_go_and_api_tokens_stay(hall, clock):
    account, old = hall.players.sign_up(None, "Ann", PASSWORD)
    api_token = hall.players.add_api_token(account, "A script")[1]
    clock.now += 401 * DAY
    new = hall.players.sign_in("Ann", PASSWORD, "")[1]
    assert hall.clean_up.sweep(Ages()) == {"old_sign_ins": 1}
    assert [holder(hall, each) for each in (old, api_token, new)] == [None, account, account]


def test_zero_keeps_everything(hall, player, account, sweep_after):
    start(hall, player)
    hall.shared_deals.share(hall.players.add_guest()[0], "hand", HAND, False)
    assert sweep_after(5000, **dict.fromkeys(Ages.model_fields, 0)) == {}
    assert len(sweep_after(0)) == 5


def test_processes_that_sweep_at_once_remove_each_thing_once(hall, open_hall, clock, monkeypatch):
    monkeypatch.setattr(leftovers, "_ROWS_AT_ONCE", 3)
    for _ in range(21):
        start(hall, hall.players.add_guest()[0])
    clock.now += 31 * DAY
    with ThreadPoolExecutor() as pool:
        halls = [hall, open_hall(), open_hall()]
        removed = sum(pool.map(lambda each: each.clean_up.sweep(Ages()), halls), Counter())
    assert removed + hall.clean_up.sweep(Ages()) == {"unplayed_games": 20, "empty_guests": 20}


def test_a_running_hall_sweeps_by_itself(hall, clock, monkeypatch):
    token, swept = hall.players.add_guest()[1], threading.Event()
    clock.now += 31 * DAY
    monkeypatch.setattr(clean_up, "_FIRST_AFTER_SECONDS", 0)
    monkeypatch.setattr(clean_up.logger, "info", lambda *_: swept.set())

    async def stay_up():
        async with hall.running():
            assert await asyncio.to_thread(swept.wait, 30)

    asyncio.run(stay_up())
    assert holder(hall, token) is None


def test_a_list_s_old_versions_go_once_no_game_uses_them(hall, player, clock, write):
    made = hall.lists.add_own(player, UploadedFile(write("cat\nact")), ListChoices(), None, print)
    game = hall.seating.start(player, "hand", {"words": made.name, "letters": "cat"})
    for revision, word in enumerate(("dog", "emu")):
        hall.lists.edit(player, made.name, ListEdit(revision, add=word))
    clock.now += 2 * 24 * 3600
    assert hall.clean_up.sweep(Ages()) == {"unused_word_lists": 1}
    assert asyncio.run(hall.host.move(game.id, player, 0, {"type": "word", "word": "cat"})).over

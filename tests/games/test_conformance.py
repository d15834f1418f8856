"""The contract of the game interface, held for every registered game."""

import json

import pytest
from pydantic_core import to_jsonable_python

from tests.games.kits import KITS
from tests.games.playthrough import LOGS, joiners, play_randomly
from tests.support import cut_to
from wordhall.games.interface import GameOver, Onlooker
from wordhall.games.registry import GAMES
from wordhall.site.play.codec import codec_for

CASES = [
    pytest.param((kind, options, seed), id=f"{kind}-{number}-{seed}")
    for kind in GAMES
    for number, options in enumerate(KITS[kind].options)
    for seed in range(KITS[kind].seeds)
]


@pytest.fixture(scope="module", params=CASES)
def case(request):
    return request.param


@pytest.fixture(scope="module")
def playthrough(case):
    return play_randomly(*case)


def test_random_play_ends_with_a_result_for_each_seat(playthrough):
    played, _ = playthrough
    seats = played.game.seat_count(played.deal) + joiners(played)
    assert len(played.game.status(played.state).results) == seats


def test_no_move_follows_the_end(playthrough):
    played, _ = playthrough
    with pytest.raises(GameOver):
        played.play(object())


def test_the_same_chance_gives_the_same_game(case, playthrough):
    assert play_randomly(*case)[0].log == playthrough[0].log


def test_replay_from_json_equals_the_live_state_at_every_step(playthrough):
    played, steps = playthrough
    game, codec = played.game, codec_for(played.game.shapes)
    deal = codec.deal.validate_json(codec.deal.dump_json(played.deal))
    events = codec.events.validate_json(codec.events.dump_json(played.log))
    for step in steps:
        assert game.fold(game.initial(deal), events[: step.events_so_far]) == step.state


def test_state_is_immutable(playthrough):
    _, steps = playthrough
    # Only what is frozen all the way down can be hashed.
    assert len({step.state for step in steps}) == len(steps)


def test_tiles_and_cards_are_conserved(playthrough):
    played, steps = playthrough
    pieces = KITS[played.game.kind].pieces
    assert all(pieces(step.state) == pieces(steps[0].state) for step in steps)


def test_changing_a_secret_leaves_the_view_the_same(playthrough):
    played, steps = playthrough
    game, kit = played.game, KITS[played.game.kind]
    for step in steps[:-1]:
        for viewer in (*range(len(game.status(played.state).results)), Onlooker.SPECTATOR):
            if kit.with_other_secrets:
                same = game.view(kit.with_other_secrets(step.state, viewer), viewer)
            else:
                same = game.view(step.state, Onlooker.HINDSIGHT)
            assert game.view(step.state, viewer) == same


@pytest.mark.parametrize("kind", GAMES)
def test_stored_logs_still_replay(kind):
    game, codec = GAMES[kind], codec_for(GAMES[kind].shapes)
    logs = [json.loads(path.read_text()) for path in LOGS.glob(f"{kind}-*.json")]
    assert logs, f"record one: python -m tests.games.playthrough {kind}"
    for log in logs:
        state = game.initial(codec.deal.validate_python(log["deal"]))
        state = game.fold(state, codec.events.validate_python(log["events"]))
        view = to_jsonable_python(game.view(state, Onlooker.HINDSIGHT))
        assert game.is_over(state)
        if kind == "round":  # only its host is told its deck
            log["view"]["deck"] = None
        assert cut_to(log["view"], view) == log["view"]

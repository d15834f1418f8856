"""The crossword game's turns, challenges, hints, previews and secrets."""

from dataclasses import replace
from random import Random

import pytest

from tests.games.crossword.table import FULL_RACKS, RULES, WORDS, refusal, seated, sheet, take_turns
from tests.support import table
from wordhall import word_list
from wordhall.bots.bot import Bot, take_turn
from wordhall.errors import BadInput, IllegalMove
from wordhall.games.context import Context, LocalWordStore
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.moves import Exchange, Pass, Place, PlacedTile, Play
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.sheet import WordPoints
from wordhall.games.crossword.turns import Accept, Challenge, Hint
from wordhall.games.interface import Onlooker
from wordhall.search.crossword.engine import Engine, full_bag
from wordhall.search.crossword.playout_kernel import Playout

TWO, THREE = FULL_RACKS[:2], FULL_RACKS[:3]
CAT, PHONY = Play("8H", "CAT"), Play("8H", "TAC")


class Passer(Bot):
    def choose(self, view, chance):
        return Pass()


class TopScorer(Bot):
    def choose(self, view, chance):
        return view.move_of(view.engine.top_score(view.board.squares, view.rack_codes, view.bag))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "2 to 4 players"),
        ({"players": 5}, "2 to 4 players"),
        ({"minutes": 0}, "1 to 180 minutes"),
        ({"days": 31}, "1 to 30 days"),
        ({"minutes": 5, "days": 1}, "not both"),
        ({"challenge": "triple"}, "no challenge rule"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(BadInput, match=cause):
        table(RULES, CrosswordOptions(**options), words=WORDS)


def test_a_tile_set_must_fill_the_racks_and_leave_a_bag():
    word_store = LocalWordStore(WORDS, replace(WORDS.tiles, counts=(1,) * 26))
    assert len(RULES.deal(CrosswordOptions(3), Context(0, Random(0), word_store)).racks) == 3
    with pytest.raises(BadInput, match=r"needs 35 .* has 28"):
        RULES.deal(CrosswordOptions(4), Context(0, Random(0), word_store))


def test_plays_score_and_racks_refill():
    played, _ = seated(*TWO)
    take_turns(played, CAT, Place((PlacedTile(7, 10, "s", blank=True),)))
    view = played.view()
    assert sheet(played) == [(0, "play", 10, 10), (1, "play", 5, 5)]
    assert view.sheet[1].words == (WordPoints("CATs", 5),)
    assert [(t.row, t.column, t.letter, t.value) for t in view.last_play] == [(7, 10, "s", 0)]
    assert (view.bag, [seat.tile_count for seat in view.seats]) == (82, [7, 7])


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (PHONY, "not_a_word"),
        (Play("8H", "CATs"), "not_on_rack"),
        (Play("1A", "CAT"), "not_on_centre"),
        (Exchange("Q"), "not_on_rack"),
        (Exchange(""), "no_tiles"),
        (Challenge(), "nothing_to_challenge"),
        (Accept(), "nothing_to_accept"),
        (Hint(), "no_hints"),
    ],
)
def test_a_refused_move_costs_nothing(move, code):
    assert refusal(seated(*TWO)[0], move) == code


def test_an_exchange_needs_seven_in_the_bag_and_draws_before_it_returns():
    assert refusal(seated(*TWO, bag="AAAAAA")[0], Exchange("C")) == "bag_too_small"
    played, _ = seated(*TWO, bag="IIIIIII")
    take_turns(played, Exchange("catdogs"))
    assert [tile.letter for tile in played.view().rack] == ["i"] * 7
    assert write_tiles(played.state.bag, WORDS.tiles) == "ACDGOST"


@pytest.mark.parametrize("rule", ["single", "double", "five"])
def test_a_challenged_phony_comes_off_and_its_draw_goes_back(rule):
    played, _ = seated(*THREE, challenge=rule)
    before = played.state
    take_turns(played, PHONY)
    assert refusal(played, Challenge(), seat=2) == "not_your_turn"
    take_turns(played, Challenge())
    view = played.view(1)
    assert sheet(played) == [(0, "play", 10, 10), (0, "withdrawn", -10, 0)]
    assert (view.board, view.last_play, view.to_move, view.scoreless) == ((), (), 1, 1)
    assert (view.sheet[0].withdrawn, view.sheet[0].phonies) == (True, ("TAC",))
    assert (played.state.bag, played.state.players[0].rack) == (before.bag, before.players[0].rack)


@pytest.mark.parametrize(
    ("rule", "price", "to_move"),
    [
        ("single", [], 1),
        ("double", [(1, "lost_turn", 0, 0)], 2),
        ("five", [(0, "challenge_bonus", 5, 15)], 1),
    ],
)
def test_the_price_of_a_failed_challenge(rule, price, to_move):
    played, _ = seated(*THREE, challenge=rule)
    take_turns(played, CAT, Challenge())
    assert sheet(played)[1:] == [(1, "failed_challenge", 0, 0), *price]
    assert played.view().to_move == to_move
    assert refusal(played, Challenge()) == "nothing_to_challenge"


def test_a_phony_stands_after_the_next_turn_and_is_marked_only_in_hindsight():
    played, _ = seated(*THREE, challenge="single")
    take_turns(played, PHONY, Pass())
    assert refusal(played, Challenge()) == "nothing_to_challenge"
    assert [played.view(seat).sheet[0].phonies for seat in range(3)] == [None] * 3
    assert played.view(Onlooker.HINDSIGHT).sheet[0].phonies == ("TAC",)


def test_each_viewer_sees_only_its_own_tiles():
    played, _ = seated(*TWO)
    take_turns(played, Exchange("CD"))
    own, other, watcher = (played.view(viewer) for viewer in (0, 1, Onlooker.SPECTATOR))
    assert (own.sheet[0].rack, own.sheet[0].exchanged) == ("ACDGOST", "CD")
    for view in (other, watcher):
        line = view.sheet[0]
        assert (view.seats[0].rack, line.rack, line.exchanged, line.count) == (None, None, None, 2)
    assert [sum(each.count for each in view.unseen) for view in (other, watcher)] == [93, 100]
    assert "q" not in {each.letter for each in other.unseen}
    assert all(seat.rack for seat in played.view(Onlooker.HINDSIGHT).seats)


def test_a_hint_is_private_counted_and_costs_no_turn():
    played = table(RULES, CrosswordOptions(hints=True))
    take_turns(played, Hint())
    hint = played.view().hint
    assert refusal(played, Hint()) == "already_hinted"
    assert (played.view(1).hint, played.view(1).sheet[0].kind) == (None, "hint")
    take_turns(played, Play(hint.at, hint.word), *[Pass()] * 6)
    assert (played.view().sheet[1].points, played.view().last_play) == (hint.points, hint.squares)
    assert played.view(1).sheet[0].hint == hint
    assert RULES.status(played.state).results[0].summary.endswith(", with 1 hint")
    assert RULES.solitary(CrosswordOptions(hints=True))


def test_a_preview_works_out_of_turn_and_judges_words_only_under_void():
    def preview(move, challenge):
        played, _ = seated(*reversed(TWO), challenge=challenge)
        return RULES.preview(played.state, 1, move, played.context())

    assert (preview(CAT, "void").points, preview(CAT, "void").valid) == (10, True)
    assert (preview(PHONY, "five").points, preview(PHONY, "five").valid) == (10, None)
    assert preview(CAT, "five").valid is None
    assert preview(Pass(), "void") is None
    with pytest.raises(IllegalMove, match="TAC"):
        preview(PHONY, "void")


@pytest.mark.parametrize(
    ("rack", "move", "answer"),
    [
        ("CATS", PHONY, "withdrawn"),
        ("CATS", CAT, "pass"),
        ("CA?", Play("8H", "CAt"), "went_out"),
        ("CAT", PHONY, "withdrawn"),
    ],
)
def test_any_bot_challenges_a_phony_and_accepts_a_word(rack, move, answer):
    played, _ = seated(rack, "Q", bag="", challenge="double")
    take_turns(played, move)
    take_turn(played, 1, Passer(), Random(0))
    assert sheet(played)[1][1] == answer


@pytest.mark.parametrize("seed", range(3))
def test_the_compiled_game_loop_plays_the_same_game(seed):
    played = table(RULES, CrosswordOptions(), seed=seed)
    while not played.over:
        take_turn(played, played.state.mover, TopScorer(), Random(0))
    deal = played.deal
    engine = Engine(played.context().word_store.word_list(deal.word_list), deal.tiles)
    loop = Playout(engine.finder(bytes(225)), full_bag(deal.tiles))
    scores = [score for _, _, score in loop.trace_game(deal.seed, (False, False))]
    view = played.view()
    assert [ln.points for ln in view.sheet if ln.kind in ("play", "exchange", "pass")] == scores
    assert tuple(seat.score for seat in view.seats) == loop.play_game(deal.seed, False, False)


def test_spanish_rules_exchange_as_many_tiles_as_the_bag_has():
    played = table(RULES, CrosswordOptions(), words=word_list(["sol"], tiles="es"))
    played.state = replace(played.state, bag=played.state.bag[:2])
    tiles = [tile.letter or "?" for tile in played.view().rack]
    written = [f"[{each}]" if len(each) > 1 else each for each in tiles]
    assert refusal(played, Exchange("".join(written[:3]).upper())) == "bag_too_small"
    played.play(Exchange("".join(written[:2]).upper()), 0)
    assert played.view().sheet[-1].kind == "exchange"

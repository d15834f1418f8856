"""The engine against known answers, an exhaustive generator, and its own full lists."""

import json
from array import array
from collections import Counter
from random import Random

import pytest

import wordhall
from tests import full
from tests.search.crossword.exhaustive import every_play, random_case
from tests.support import known_answers
from wordhall.games.crossword.board import Placement, as_on_rack, take_from_rack
from wordhall.games.crossword.moves import Place, PlacedTile, Play
from wordhall.search.crossword.engine import NO_MOVE, Engine, full_bag
from wordhall.search.crossword.grid import BLANK, EXCHANGE
from wordhall.search.crossword.rack_kernel import LeaveTable, count_leaves


def random_leaves(tiles, seed):
    """Few kinds keep the table small."""
    random = Random(seed)
    kinds = bytes([*(tile % 7 for tile in range(len(tiles.letters))), 7])
    values = [2 * random.randint(-200, 200) for _ in range(count_leaves(8) - 1)]
    return LeaveTable(kinds, array("h", [0, *values]).tobytes())


def engine_of(case, seed):
    engine = Engine(case.words, case.board.tiles, case.rarest)
    engine.leaves = random_leaves(case.board.tiles, seed)
    return engine


def laid(board, placement):
    return frozenset(zip(board.new_squares(placement), placement.tiles, strict=True))


@pytest.fixture(scope="module")
def known():
    words = wordhall.word_list(known_answers("enable2k.txt"))
    rows = map(json.loads, known_answers("positions.jsonl").read_text().splitlines())
    return [
        (row, wordhall.crossword_position(f"{row['board']} {row['rack']}", words=words))
        for row in rows
    ]


def test_known_positions_give_their_count_best_and_sum(known):
    assert len(known) == 930
    for row, position in known:
        plays = position.plays()
        best = plays[0].score if plays else 0
        assert (len(plays), best, plays.score_sum) == (row["plays"], row["best"], row["score_sum"])
        assert getattr(position.best(), "score", 0) == best, position


def test_the_best_equity_of_known_positions_heads_their_full_list(known):
    first = known[0][1]
    engine = Engine(first.words, first.board.tiles)
    engine.leaves = random_leaves(first.board.tiles, 0)
    for _, position in known:
        asked = position.board.squares, position.rack_codes, position.bag
        moves = engine.moves(*asked)
        assert engine.top_equity(*asked).equity == (moves[0] if moves else NO_MOVE).equity, position


@pytest.mark.parametrize("seed", range(full.count(30, 100)))
def test_the_engine_finds_what_an_exhaustive_search_finds(seed):
    case = random_case(seed)
    found = engine_of(case, seed).plays(case.board.squares, case.rack)
    scores = {laid(case.board, Placement(play.start, play.tiles)): play.score for play in found}
    assert len(scores) == len(found)
    assert scores == every_play(case)


@pytest.mark.parametrize("seed", range(full.count(30, 60)))
def test_the_board_reads_and_scores_found_plays_alike(seed):
    board, rack, *_ = case = random_case(seed)
    found = engine_of(case, seed).plays(board.squares, rack)
    for place, play in enumerate(found):
        placement = Placement(play.start, play.tiles)
        scored = board.score(placement)
        assert scored.score == play.score
        if place % 25 == 0:
            assert board.read(Play(scored.at, scored.word)) == placement
            loose = tuple(
                PlacedTile(*square, board.tiles.letters[code % BLANK - 1], code > BLANK)
                for square, code in sorted(laid(board, placement), reverse=True)
            )
            assert board.score(board.read(Place(loose))).score == play.score


@pytest.mark.parametrize("bag", [80, 7, 3, 0])
def test_the_best_move_alone_is_the_best_of_the_full_list(bag):
    for seed in range(full.count(30, 100)):
        board, rack, *_ = case = random_case(seed)
        engine = engine_of(case, seed)
        plays = engine.plays(board.squares, rack)
        top = engine.top_score(board.squares, rack, bag)
        if plays:
            assert top in plays[: sum(play.score == plays[0].score for play in plays)], seed
        elif bag >= 7:
            assert (top.start, Counter(top.tiles)) == (EXCHANGE, Counter(rack)), seed
        else:
            assert top == NO_MOVE, seed

        moves = engine.moves(board.squares, rack, bag)
        top = engine.top_equity(board.squares, rack, bag)
        assert top.equity == (moves[0] if moves else NO_MOVE).equity, seed
        assert top in moves if moves else top == NO_MOVE, seed
        assert sum(move.start != EXCHANGE for move in moves) == len(plays), seed


@pytest.mark.parametrize("bag", [80, 0])
def test_of_moves_that_tie_the_best_alone_is_the_first_in_the_full_list(bag):
    """Seeded games replay by this, however much the search for the best leaves out."""
    ties = 0
    for seed in range(full.count(30, 100)):
        board, rack, *_ = case = random_case(seed)
        engine = engine_of(case, seed)
        moves = engine.moves(board.squares, rack, bag)[:2]
        # An opening is sought one way only, and the full list has it both ways.
        if moves and any(board.squares):
            assert engine.top_equity(board.squares, rack, bag) == moves[0], seed
            ties += len(moves) == 2 and moves[0].equity == moves[1].equity
    assert ties


@pytest.mark.parametrize("seed", range(10))
def test_a_search_is_not_swayed_by_the_searches_before_it(seed):
    board, rack, *_ = case = random_case(seed)
    used, random = engine_of(case, seed), Random(seed)
    for _ in range(5):
        # The same squares are filled each time, but by other letters and blanks.
        codes = [code for code in board.squares if code]
        squares = bytes(code and random.choice(codes) for code in board.squares)
        fresh = engine_of(case, seed)
        for bag in (0, 50):
            assert used.top_equity(squares, rack, bag) == fresh.top_equity(squares, rack, bag)
            assert used.moves(squares, rack, bag)[:] == fresh.moves(squares, rack, bag)[:]


@pytest.mark.parametrize("seed", range(20))
def test_equity_is_the_score_and_the_worth_of_the_tiles_kept(seed):
    board, rack, *_ = case = random_case(seed)
    engine = engine_of(case, seed)
    unseen = Counter(full_bag(board.tiles)) - Counter(as_on_rack(board.squares) + rack)
    going_out = 2 * board.tiles.value(code - 1 for code in unseen.elements() if code != BLANK)
    for bag in (0, 3):
        worth = {} if bag else {b"": going_out}
        for move in engine.moves(board.squares, rack, bag):
            kept = bytes(sorted(take_from_rack(rack, move.tiles, board.tiles)))
            assert worth.setdefault(kept, move.equity - move.score) == move.equity - move.score

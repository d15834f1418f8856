"""Calls the kernels with spoiled arguments. Run as a program, so that a crash fails one test.

Each call is printed before it is made: the last line names the one that crashed.
"""

from array import array
from contextlib import suppress
from random import Random

from tests.search.crossword.exhaustive import random_case
from wordhall.search.crossword.anagram_kernel import AnagramIndex
from wordhall.search.crossword.bag_kernel import Bag, draw_tiles
from wordhall.search.crossword.board_kernel import BoardKernel
from wordhall.search.crossword.endgame.finish_kernel import Finisher
from wordhall.search.crossword.endgame.lines_kernel import Lines
from wordhall.search.crossword.endgame.moves_kernel import Moves
from wordhall.search.crossword.endgame.search_kernel import EndgameSearch
from wordhall.search.crossword.endgame.table_kernel import TranspositionTable
from wordhall.search.crossword.endgame.threats_kernel import Threats
from wordhall.search.crossword.engine import Engine, full_bag
from wordhall.search.crossword.grid import PASS
from wordhall.search.crossword.group_kernel import Groups
from wordhall.search.crossword.play_kernel import PlayFinder
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.search.crossword.rack_kernel import LeaveTable, Rack
from wordhall.search.crossword.span_kernel import Spans
from wordhall.search.crossword.training_kernel import LeaveFitter, LeaveSampler
from wordhall.search.crossword.winning_kernel import chance_of_winning

NUMBERS = [-(1 << 70), -(1 << 31), -2, -1, 0, 1, 2, 7, 8, 64, 65, (1 << 31) - 1, 1 << 63, 1 << 70]
OTHERS = [None, "", "abc", 1.5, [], (1,), bytearray(7), object]


def spoil(argument, random):
    if random.random() < 0.2:
        return random.choice(OTHERS)
    if isinstance(argument, bytes):
        codes = random.choice([[0], [1], [1, 2], [1, 64], [0, 0, 1, 2, 65], range(256)])
        length = random.choice([0, 1, 7, 8, 225, len(argument), len(argument)])
        return bytes(random.choices(codes, k=length))
    return random.choice(NUMBERS)


def good_calls(seed):
    board, rack, words, rarest = random_case(seed)
    size, bag = len(board.tiles.letters), full_bag(board.tiles)
    leaves = LeaveTable(bytes(size) + b"\1")
    index = AnagramIndex(words.graph, size)
    kernel = BoardKernel(index, board.tiles.packed_values, rarest)
    finder = Engine(words, board.tiles, rarest).finder(board.squares, leaves)
    playout = Playout(finder, bag)
    playout.consider(rack, 50, 0)
    sampler = LeaveSampler(playout)
    return [
        (AnagramIndex, words.graph, size),
        (BoardKernel, index, board.tiles.packed_values, rarest),
        (LeaveTable, leaves.kinds, leaves.data),
        (Rack, kernel, leaves),
        (Groups, Rack(kernel, leaves)),
        (Spans, Rack(kernel, leaves)),
        (PlayFinder, Rack(kernel, leaves), bag),
        (finder.board.load, board.squares),
        (finder.find, rack, 0, 50, True),
        (finder.found,),
        (Bag().fill, bag),
        (draw_tiles, bag, 7, 1, 1),
        *endgame_calls(Engine(words, board.tiles, rarest), board, rack[:2], leaves),
        (Playout, finder, bag, b"\1"),
        (playout.consider, rack, 50, 0),
        (playout.play_game, 1, True, False),
        (playout.trace_game, 1, (True, False)),
        (playout.sample, PASS, 0, 0, 2, 1, 2),
        (chance_of_winning, 10, 20),
        *late_calls(Engine(words, board.tiles, rarest), board, rack[:2], leaves),
        (LeaveSampler, playout),
        (sampler.sample_game, 1),
        (sampler.absorb, sampler),
        (LeaveFitter, sampler),
        (LeaveFitter(sampler).fit,),
    ]


def endgame_calls(engine, board, rack, leaves):
    finder = engine.finder(board.squares if any(board.squares) else b"\1" + bytes(224), leaves)
    entries = array("Q", bytes(480))
    parts = Moves(Lines(finder, 4)), TranspositionTable(entries), lambda steps: steps > 1000
    search = EndgameSearch(*parts)
    search.start((rack, rack), 0)
    return [
        (TranspositionTable, entries),
        (Threats, finder.board, 4),
        (Lines, finder, 4),
        (Moves, Lines(finder, 4)),
        (EndgameSearch, *parts),
        (search.start, (rack, rack), 0),
        (search.test, 0, 2, 0),
        (search.line, 0, 5, 1, -9, 9),
    ]


def late_calls(engine, board, rack, leaves):
    playout = Playout(engine.finder(board.squares, leaves), b"\1\1\1")
    playout.consider(rack, 1, 0)
    parts = playout, 20, lambda steps: True
    return [(Finisher, *parts), (Finisher(*parts).finish, PASS, 0, 0, 1, 1)]


def use_unmade_kernels():
    """One that skipped its `__init__`, as the object of a call or as an argument."""
    for call, *good in good_calls(0):
        attempts = [
            (call, [*good[:at], type(each).__new__(type(each)), *good[at + 1 :]])
            for at, each in enumerate(good)
            if not (isinstance(each, array) or callable(each))
        ]
        if kind := type(call.__self__) if hasattr(call, "__self__") else None:
            attempts.append((getattr(kind.__new__(kind), call.__name__), good))
        for attempt, arguments in attempts:
            print(attempt, flush=True)
            with suppress(Exception):
                attempt(*arguments)


def main():
    use_unmade_kernels()
    for seed in range(12):
        random = Random(seed)
        for call, *good in random.choices(good_calls(seed), k=200):
            given = [spoil(each, random) if random.random() < 0.4 else each for each in good]
            print(seed, call.__qualname__, ascii(given)[:300], flush=True)
            with suppress(ValueError, TypeError, AttributeError, OverflowError, IndexError):
                call(*given)


if __name__ == "__main__":
    main()

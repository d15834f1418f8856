import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import full
from tests.support import known_answers
from wordhall import solve, word_list
from wordhall.search.best_hand import best_outcomes
from wordhall.search.hand_kernel import HandSolver
from wordhall.words.tiles import ENGLISH, TileSet
from wordhall.words.word_list import WordList


def merit(word, words, values, hand_size):
    """Points, then fewer uncommon words, then better-known words."""
    points = sum(values[tile] for tile in word) * len(word) + 50 * (len(word) == hand_size)
    return points, -(words[word] > 3), -words[word]


def add(*merits):
    return tuple(map(sum, zip((0, 0, 0), *merits, strict=True)))


def exhaustive(hand, words, values):
    needs = [(Counter(word), merit(word, words, values, len(hand))) for word in words]

    @cache
    def best(left):
        held = Counter(left)
        return max(
            [(0, 0, 0)]
            + [
                add(gain, best(bytes((held - need).elements())))
                for need, gain in needs
                if need <= held
            ]
        )

    return best(bytes(sorted(hand)))


def assert_optimal(hand, words, values):
    letters = tuple(chr(0x3042 + tile) for tile in range(len(values)))
    tiles = TileSet("xx", letters, (1,) * len(values), tuple(values))
    best, common = best_outcomes(hand, WordList.build(tiles, words), tiles)
    common_words = {word: level for word, level in words.items() if level <= 3}
    for outcome, allowed in ((best, words), (best if common is None else common, common_words)):
        assert Counter(b"".join(word for _, word in outcome)) <= Counter(hand)
        merits = [merit(word, allowed, values, len(hand)) for _, word in outcome]
        assert [points for points, _ in outcome] == [each[0] for each in merits]
        assert add(*merits) == exhaustive(hand, allowed, values)


def spellings(longest):
    return st.lists(st.integers(0, 4), min_size=1, max_size=longest).map(bytes)


@settings(max_examples=full.count(150, 400))
@given(
    hand=spellings(12),
    words=st.dictionaries(spellings(5), st.integers(1, 6), max_size=25),
    values=st.lists(st.sampled_from([0, 1, 100]) | st.integers(0, 100), min_size=5, max_size=5),
)
def test_it_equals_an_exhaustive_search(hand, words, values):
    assert_optimal(hand, words, values)


@pytest.mark.parametrize("seed", range(full.count(15, 40)))
def test_it_equals_an_exhaustive_search_on_thirty_tiles_of_a_large_set(seed):
    chance = Random(seed)
    kinds = chance.sample(range(63), 30)
    hand = bytes(kinds if seed % 2 else chance.choices(kinds[: chance.randint(2, 20)], k=30))
    sizes = chance.choice([(4, 4), (7, 7), (4, 9)])
    words = {
        bytes(chance.sample(hand, chance.randint(*sizes))): chance.randint(1, 6) for _ in range(18)
    }
    assert_optimal(hand, words, [chance.randint(0, 100) for _ in range(63)])


def test_every_known_hand_gets_its_total():
    enable = word_list(known_answers("enable2k.txt"))
    known = [json.loads(line) for line in known_answers("hands.jsonl").read_text().splitlines()]
    assert len(known) == 515
    for row in known:
        solution = solve(row["hand"], words=enable)
        assert solution.total == row["best"], row
        assert Counter("".join(solution.words)) <= Counter(row["hand"])
        assert all(word in enable for word in solution.words)


def test_threads_solve_side_by_side():
    hands = [ENGLISH.write(Random(seed).sample(ENGLISH.pouch(), 18)) for seed in range(60)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(solve, hands)) == [solve(hand) for hand in hands]


@pytest.mark.parametrize("hand", [b"", bytes(31), b"\x1a", b"\xff"])
def test_the_kernel_refuses_a_hand_that_would_overrun_its_arrays(hand):
    with pytest.raises(ValueError, match="tile"):
        HandSolver().solve(word_list().graph, hand, bytes(ENGLISH.values))

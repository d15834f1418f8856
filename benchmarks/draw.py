"""The draw game's optimum beside trying every permutation against a set."""

from functools import partial
from itertools import permutations
from pathlib import Path

import wordhall
from benchmarks.measure import deal, duration, header, row, timed
from wordhall.games.draw import solve_draw
from wordhall.scrabble.data import LETTER_SCORES

DRAWS = 1000
VALUES = {letter.lower(): value for letter, value in LETTER_SCORES.items()}


def by_permutations(words: set[str], draw: str) -> int:
    tried = ("".join(each) for size in range(1, 8) for each in permutations(draw, size))
    return max((sum(map(VALUES.get, word)) for word in tried if word in words), default=0)


def by_wordhall(words: wordhall.WordList, draw: str) -> int:
    return solve_draw(words.tiles.spell(draw), words, words.tiles).total


def run(word_file: Path | None) -> None:
    words, draws = wordhall.word_list(word_file), deal(7, DRAWS)
    ours, our_totals = timed(list, map(partial(by_wordhall, words), draws))
    theirs, their_totals = timed(list, map(partial(by_permutations, set(words)), draws))
    if our_totals != their_totals:
        raise SystemExit("The two searches disagree.")
    header("Draws", "Wordhall, mean", "Permutations, mean", "Ratio")
    row(DRAWS, duration(ours / DRAWS), duration(theirs / DRAWS), f"{theirs / ours:,.0f}×")

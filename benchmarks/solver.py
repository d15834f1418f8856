"""The hand solver beside an integer program, solved by SciPy's HiGHS, on the same hands."""

from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

import wordhall
from benchmarks.measure import deal, duration, header, row, timed
from wordhall.words.tiles import ENGLISH

HANDS = {7: 2000, 20: 12}
LONG_HANDS = 500


class IntegerProgram:
    """One whole-number variable for each distinct set of letters that is a word of the hand."""

    def __init__(self, words: wordhall.WordList) -> None:
        self.priorities = np.array([counts(word) for word in {"".join(sorted(w)) for w in words}])

    def timed_total(self, hand: str) -> tuple[float, int]:
        """Only the call to HiGHS is timed: finding the words and building the model are free."""
        held = counts(hand)
        needs = self.priorities[(self.needs <= held).all(axis=1)]
        if not len(needs):
            return 0, 0
        lengths = needs.sum(axis=1)
        points = needs @ np.array(ENGLISH.values) * lengths + 50 * (lengths == len(hand))
        program = partial(
            milp,
            -points,
            constraints=LinearConstraint(needs.T[held > 0], ub=held[held > 0]),
            integrality=np.ones(len(needs)),
            bounds=Bounds(0),
            options={"mip_rel_gap": 0},
        )
        seconds, result = timed(program)
        return seconds, round(-result.fun)


def counts(word: str) -> np.ndarray:
    return np.bincount(list(ENGLISH.spell(word)), minlength=26)


def run(word_file: Path | None) -> None:
    words = wordhall.word_list(word_file)
    solve = partial(wordhall.solve, words=words)
    program = IntegerProgram(words)
    solve("warmup")
    program.timed_total("warmup")
    header("Letters", "Hands", "`wordhall.solve`, mean", "HiGHS, mean", "Ratio")
    for size, count in HANDS.items():
        hands = deal(size, count)
        ours = [timed(solve, hand) for hand in hands]
        theirs = [program.timed_total(hand) for hand in hands]
        if [solution.total for _, solution in ours] != [total for _, total in theirs]:
            raise SystemExit(f"The two solvers disagree on a hand of {size}.")
        our_time, their_time = (mean(seconds for seconds, _ in each) for each in (ours, theirs))
        row(size, count, duration(our_time), duration(their_time), f"{their_time / our_time:,.0f}×")
    times = {hand: timed(solve, hand)[0] for hand in deal(30, LONG_HANDS)}
    slowest = max(times, key=times.__getitem__)
    print(f"\n{LONG_HANDS} hands of 30 letters: mean {duration(mean(times.values()))};", end=" ")
    print(f"slowest {duration(times[slowest])} ({slowest})")

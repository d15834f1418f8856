"""How far out the chance of winning is, with two to six tiles in the bag."""

import statistics
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import wordhall
from benchmarks.measure import duration, header, row
from wordhall.search.crossword.simulation.samplers import LateSampler, TurnSampler

POSITIONS, TO_THE_END = 40, 1000
# The measure: other draws, and a search with ten times the steps.
DRAWS, STEPS, SEED = 500, 600, 2


def greedy_chance(position: wordhall.CrosswordPosition, move: object) -> float:
    sampler = TurnSampler(position.situation, TO_THE_END, 1)
    return statistics.fmean(sampler.sample(position.found_of(move), range(1000)).wins)


def true_chance(position: wordhall.CrosswordPosition, move: object) -> float:
    sampler, found = LateSampler(position.situation, STEPS, SEED, 1e18), position.found_of(move)
    return statistics.fmean(sampler.sample(found, range(min(DRAWS, sampler.draws(found)))).wins)


def undecided(words: wordhall.WordList) -> Iterator[wordhall.CrosswordPosition]:
    for seed in count(1000):
        game = wordhall.CrosswordGame(seed=seed, words=words)
        while (position := game.position).bag > 6:
            game.play_bot("expert")
        if position.bag >= 2 and 0.05 < greedy_chance(position, position.best("equity")) < 0.95:
            yield position


def run(word_file: Path | None) -> None:
    misses: dict[tuple[str, str], list[float]] = {}
    seconds = []
    for number, position in enumerate(islice(undecided(wordhall.word_list(word_file)), POSITIONS)):
        started = time.process_time()
        best, *others = position.simulate(seed=1).moves
        seconds.append(time.process_time() - started)
        for name, each in (("The best", best), ("Another", others[number % len(others)])):
            truth = true_chance(position, each.move)
            for way, win in (
                ("`simulate`", each.win),
                ("Greedy", greedy_chance(position, each.move)),
            ):
                misses.setdefault((name, way), []).append(100 * abs(win - truth))
    header("Move", "Playouts", "Mean miss, in points", "Over 10")
    for names, missed in misses.items():
        row(*names, f"{statistics.fmean(missed):.1f}", sum(each > 10 for each in missed))
    mean, most = map(duration, (statistics.fmean(seconds), max(seconds)))
    print(f"\n`simulate` took {mean} of one core on average, and {most} at most.")

"""How often `master` beats `expert`, on paired deals. It takes about an hour on two cores.

Counting wins would take 2,400 games to come within two points. But `expert` wins half of its games
against itself, so `master` wins more by just what its moves gain where the two differ. Each such
gain is measured by letting `expert` finish the game many times after either move.
"""

import math
import statistics
import time
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import wordhall
from benchmarks.measure import duration, header, row
from wordhall.bots.crossword.master import MasterBot
from wordhall.cores import usable_cores
from wordhall.search.crossword.grid import RACK_SIZE
from wordhall.search.crossword.simulation.samplers import TurnSampler
from wordhall.search.crossword.winning_kernel import chance_of_winning

FINISHES, TO_THE_END, FEWEST_DEALS, WITHIN = 400, 1000, 100, 0.02
STAGES = "Over seven in the bag", "One to seven", "End game"

word_list = cache(wordhall.word_list)


def gain(position: wordhall.CrosswordPosition, move: object, other: bytes, seed: int) -> float:
    """In the chance of winning, over `expert`'s move, with the other rack as it really was."""
    usual = position.best("equity")
    if str(move) == str(usual):
        return 0
    moves = position.engine.moves(position.board.squares, position.rack_codes, position.bag)
    situation = replace(position, racks=(position.rack_codes, other)).situation
    sampler, finishes = TurnSampler(situation, TO_THE_END, seed), FINISHES if position.bag else 1
    chosen, passed_over = (
        statistics.fmean(sampler.sample(moves.like(it) or it, range(finishes)).wins)
        for it in map(position.found_of, (move, usual))
    )
    return chosen - passed_over


def play_deal(word_file: Path | None, seed: int) -> tuple[Counter[str], list[float]]:
    """The means of its two games, and the seconds that each of `master`'s moves took."""
    master, chance, means, seconds = MasterBot(), Random(seed), Counter[str](), []
    for seat in (0, 1):
        game = wordhall.CrosswordGame(seed=seed, words=word_list(word_file))
        while not game.over:
            if game.to_move != seat:
                game.play_bot("expert")
                continue
            position, started = game.position, time.process_time()
            game.play(move := master.choose(position, chance))
            seconds.append(time.process_time() - started)
            other = position.unseen_codes[:RACK_SIZE] if game.over else game.position.rack_codes
            stage = STAGES[(position.bag <= RACK_SIZE) + (not position.bag)]
            means[stage] += gain(position, move, other, chance.getrandbits(62)) / 2
        means["won"] += chance_of_winning(game.scores[seat] - game.scores[1 - seat], 0) / 2
    return means, seconds


def interval(values: list[float]) -> float:
    return 1.96 * statistics.stdev(values) / math.sqrt(len(values))


def run(word_file: Path | None) -> None:
    deals, rates, seconds = [], [], []
    header("Games", "Won, counted", "Won, by gains", *STAGES, "A move")
    with Pool(usable_cores()) as pool:
        for means, took in pool.imap(partial(play_deal, word_file), range(2000)):
            deals.append(means)
            rates.append(0.5 + sum(means[stage] for stage in STAGES))
            seconds += took
            is_done = len(deals) >= FEWEST_DEALS and interval(rates) <= WITHIN
            if is_done or len(deals) % 20 == 0:
                counted, *gains = ([it[name] for it in deals] for name in ("won", *STAGES))
                shares = (
                    f"{statistics.fmean(it):.1%} ± {100 * interval(it):.1f}"
                    for it in (counted, rates, *gains)
                )
                row(2 * len(deals), *shares, duration(statistics.fmean(seconds)))
            if is_done:
                return

"""The crossword engine's speed, memory and scaling, beside a peer if `CROSSWORD_PEER` names one.

A peer is a command that times itself on one thread, with the same word list, and prints JSON:
`PEER moves FILE 1` finds every play of each CGP position in the file, and gives `seconds`;
`PEER selfplay GAMES` plays by static equity, and gives `seconds` and `peak_mb`.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

import wordhall
from benchmarks.measure import duration, header, output_of, row, timed
from wordhall.cores import usable_cores
from wordhall.search.crossword.grid import EVERYTHING

POSITIONS, GAMES, ROUNDS = 800, 1000, 9


class Collector(wordhall.Bot):
    def __init__(self) -> None:
        self.positions: list[wordhall.CrosswordPosition] = []

    def choose(self, view: wordhall.CrosswordPosition, chance: Random) -> object:
        self.positions.append(view)
        return view.best("equity")


def time_search(positions: list[wordhall.CrosswordPosition]) -> float:
    """With the board already loaded, as a peer's is."""
    finder, seconds = positions[0].engine.finder(positions[0].board.squares), 0.0
    for position in positions:
        finder.board.load(position.board.squares)
        started = time.thread_time()
        finder.find(position.rack_codes, EVERYTHING, 0, False)
        seconds += time.thread_time() - started
    return seconds


def time_self_play(words: wordhall.WordList) -> float:
    started = time.process_time()
    wordhall.play_match("crossword", "expert", "expert", games=GAMES, seed=1, words=words)
    return time.process_time() - started


def peak_megabytes(word_file: Path | None) -> float:
    words = ["--words", str(word_file)] if word_file else []
    command = ["match", "expert", "expert", "--games", str(GAMES), "--workers", "1", *words]
    child = psutil.Popen([sys.executable, "-m", "wordhall", *command], stdout=subprocess.DEVNULL)
    peak = 0
    while child.poll() is None:
        peak = max(peak, child.memory_info().rss)
        time.sleep(0.01)
    return peak / 2**20


def run(word_file: Path | None) -> None:
    words, collector, peer = wordhall.word_list(word_file), Collector(), os.getenv("CROSSWORD_PEER")
    wordhall.play_match("crossword", collector, "expert", games=POSITIONS // 8, seed=1, words=words)
    positions = collector.positions[:POSITIONS]
    rounds, theirs = [], {"seconds": float("nan"), "peak_mb": float("nan")}
    with tempfile.NamedTemporaryFile("w") as file:
        print(*(position.cgp() for position in positions), sep="\n", file=file, flush=True)
        for _ in range(ROUNDS):
            moves = json.loads(output_of([peer, "moves", file.name, 1])) if peer else theirs
            ours = time_search(positions), time_self_play(words)
            theirs = json.loads(output_of([peer, "selfplay", GAMES])) if peer else theirs
            rounds.append((*ours, moves["seconds"], theirs["seconds"]))
    search, games, their_search, their_games = map(statistics.median, zip(*rounds, strict=True))
    header("What", "Wordhall", "Peer", "Ratio")
    each = [duration(seconds / POSITIONS) for seconds in (search, their_search)]
    row("Every play of a position", *each, f"{their_search / search:.1f}×")
    rates = [f"{GAMES / seconds:,.0f}" for seconds in (games, their_games)]
    row("`expert` self-play, games a second", *rates, f"{their_games / games:.1f}×")
    row(
        "Peak memory in self-play",
        f"{peak_megabytes(word_file):.0f} MB",
        f"{theirs['peak_mb']} MB",
        "",
    )
    whole, _ = timed(lambda: [len(position.plays()) for position in positions])
    print(f"\n`position.plays()`, loading the board too: {duration(whole / POSITIONS)}\n")
    report_scaling(words)


def report_scaling(words: wordhall.WordList) -> None:
    header("Cores", "Games a second", "Speed-up")
    rates = []
    for workers in range(1, usable_cores() + 1):
        match = wordhall.play_match(
            "crossword", "expert", "expert", games=10 * GAMES, words=words, workers=workers
        )
        rates.append(match.games / match.seconds)
        row(workers, f"{rates[-1]:,.0f}", f"{rates[-1] / rates[0]:.2f}×")

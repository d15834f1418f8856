"""What keeping a match's games costs: `expert` self-play on one core, in CPU time."""

import statistics
import tempfile
import time
from pathlib import Path

import wordhall
from benchmarks.measure import header, row

GAMES, ROUNDS = 1000, 7
KEPT = {"Nothing": None, "Records (`--save`)": "save", "Turns (`--turns`)": "turns"}


def time_match(words: wordhall.WordList, option: str | None) -> float:
    with tempfile.TemporaryDirectory() as folder:
        kept = {option: Path(folder, "kept")} if option else {}
        started = time.process_time()
        wordhall.play_match(
            "crossword", "expert", "expert", games=GAMES, seed=1, words=words, **kept
        )
        return time.process_time() - started


def run(word_file: Path | None) -> None:
    words = wordhall.word_list(word_file)
    # They take turns, so that noise falls on all alike. The first round builds the index.
    rounds = [[time_match(words, option) for option in KEPT.values()] for _ in range(ROUNDS + 1)]
    medians = [statistics.median(column) for column in zip(*rounds[1:], strict=True)]
    header("Kept", "Games a second", "Share of the speed")
    for name, seconds in zip(KEPT, medians, strict=True):
        row(name, f"{GAMES / seconds:,.0f}", f"{medians[0] / seconds:.0%}")

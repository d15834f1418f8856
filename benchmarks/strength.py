"""How well the simple crossword bots play."""

from pathlib import Path

import wordhall
from benchmarks.measure import header, row
from wordhall.cores import usable_cores

MATCHES = (
    ("beginner", "beginner", 400),
    ("casual", "casual", 400),
    ("greedy", "greedy", 10_000),
    ("expert", "expert", 10_000),
    ("expert", "greedy", 10_000),
)


def run(word_file: Path | None) -> None:
    words = wordhall.word_list(word_file)
    header("Bots", "Games", "Mean scores", "Won, lost, tied", "Win rate, 95% interval")
    for one, other, games in MATCHES:
        match = wordhall.play_match(
            "crossword", one, other, games=games, seed=1, words=words, workers=usable_cores()
        )
        row(
            f"`{one}`, `{other}`",
            f"{games:,}",
            "{:.0f}, {:.0f}".format(*match.mean_scores),
            "{:,}, {:,}, {:,}".format(*match.wins, match.ties),
            "{:.1%} ({:.1%} to {:.1%})".format(match.win_rate, *match.interval),
        )

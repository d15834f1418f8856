"""End games, simulation, the chance of winning and the word finder.

`ENDGAMES` may name a file of positions, one JSON object with a `cgp` on each line. `CROSSWORD_PEER`
may name a peer, as for the `crossword` benchmark: `PEER simulate CGP TOP ITERATIONS` gives
`playouts` and `seconds`, and `PEER endgame CGP SECONDS` gives `exact`.
"""

import json
import os
import statistics
import time
from collections import defaultdict
from pathlib import Path

import wordhall
from benchmarks.crossword import Collector
from benchmarks.measure import duration, header, output_of, row, timed
from scripts.fit_winning import GAMES, self_play
from wordhall.cores import usable_cores
from wordhall.search.crossword.winning_kernel import chance_of_winning

ENDINGS, SECONDS, PEERS_SECONDS, SIMULATED, TOP, ITERATIONS = 40, 30, 2, 8, 10, 500
PROOFS = "A floor", "The winner", "The value"
QUERIES = (
    {"anagram": "aeinrs??"},
    {"within": "aeinrstlo??"},
    {"pattern": "*a*e*i*"},
    {"length": 8, "likeliest": 1000},
    {"pattern": "*", "likeliest": 1000},
    {},
)


def seconds_to_prove(position: wordhall.CrosswordPosition) -> dict[str, float]:
    """Until each thing was proved, if it was."""
    started, proved = time.perf_counter(), {}
    for ending in position.endgame_solver(seconds=SECONDS, with_bounds=True).deepen():
        found, seconds = position.endgame_of(ending), time.perf_counter() - started
        known = found.floor is not None, found.result, found.exact
        proved = {name: seconds for name, it in zip(PROOFS, known, strict=True) if it} | proved
    return proved


def report_endings(endings: list[wordhall.CrosswordPosition], peer: str | None) -> None:
    proved = list(map(seconds_to_prove, endings))
    header(f"Of {len(endings)} end games", f"In {PEERS_SECONDS} s", f"In {SECONDS} s", "Peer")
    asked = ([peer, "endgame", each.cgp(), PEERS_SECONDS] for each in endings if peer)
    theirs = sum(json.loads(output_of(each))["exact"] for each in asked) if peer else ""
    for name, others in zip(PROOFS, ("", "", theirs), strict=True):
        took = [each[name] for each in proved if name in each]
        row(name, sum(it < PEERS_SECONDS for it in took), len(took), others)
    hard = [
        it for it, took in zip(endings, proved, strict=True) if 0.2 < took.get(PROOFS[-1], 9) < 5
    ]
    one, many = (
        sum(each.solve_endgame(SECONDS, threads=threads).seconds for each in hard)
        for threads in (1, usable_cores())
    )
    print(f"\nThe {len(hard)} that take 0.2 to 5 s: {one / many:.2f}× as fast on every core.\n")


def report_simulation(positions: list[wordhall.CrosswordPosition], peer: str | None) -> None:
    ours, theirs, threaded = [], [], []
    for position in positions:
        ours.append(vars(position.simulate(TOP, iterations=ITERATIONS, seed=1)))
        threaded.append(vars(position.simulate(TOP, iterations=ITERATIONS, seed=1, threads=2)))
        if peer:
            command = [peer, "simulate", position.cgp(), TOP, ITERATIONS]
            theirs.append(json.loads(output_of(command)))

    def rate(runs: list[dict]) -> float:
        seconds = sum(each["seconds"] for each in runs)
        return sum(each["playouts"] for each in runs) / seconds if runs else float("nan")

    header("What", "Wordhall", "Peer", "Ratio")
    rates = rate(ours), rate(theirs)
    row("Two-ply playouts a second", *(f"{it:,.0f}" for it in rates), f"{rates[0] / rates[1]:.1f}×")
    print(f"\nOn two threads, {rate(threaded) / rate(ours):.2f}× as many.\n")


def report_calibration(words: wordhall.WordList) -> None:
    """On games that the fit never saw."""
    called = defaultdict(list)
    for lead, left, won in self_play(range(GAMES, GAMES + 4000), words):
        chance = chance_of_winning(lead, left)
        called[round(chance, 1)].append((chance, won))
    header("Positions", "Called", "Won")
    for _, cases in sorted(called.items()):
        means = (f"{statistics.fmean(each):.1%}" for each in zip(*cases, strict=True))
        row(f"{len(cases):,}", *means)
    print()


def report_finding() -> None:
    words = wordhall.word_list()
    header("Query on the built-in list", "Words", "Time")
    for query in QUERIES:
        runs = [timed(lambda query=query: words.find(**query)) for _ in range(5)]
        row(query, f"{len(runs[0][1]):,}", duration(statistics.median(it for it, _ in runs)))


def run(word_file: Path | None) -> None:
    words, collector, peer = wordhall.word_list(word_file), Collector(), os.getenv("CROSSWORD_PEER")
    wordhall.play_match("crossword", collector, "expert", games=4 * ENDINGS, seed=1, words=words)
    endings = [it for it in collector.positions if it.is_open_ending and len(it.rack) == 7][
        :ENDINGS
    ]
    if given := os.getenv("ENDGAMES"):
        lines = Path(given).read_text().splitlines()
        endings = [wordhall.crossword_position(json.loads(it)["cgp"], words=words) for it in lines]
    report_simulation([it for it in collector.positions if it.bag > 20][::3][:SIMULATED], peer)
    report_calibration(words)
    report_finding()
    report_endings(endings, peer)

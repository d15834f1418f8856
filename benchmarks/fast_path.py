"""What the fast path for moves gains over FastAPI's own routing."""

import statistics
import tempfile
from pathlib import Path

import psutil

from benchmarks.measure import duration, header, row
from benchmarks.sites import serving
from benchmarks.traffic import prepare, send

CLIENTS, MOVES, ROUNDS = 64, 40, 5
# Only the bare content type takes the fast path.
WAYS = {"Fast path": b"application/json", "FastAPI's routing": b"application/json; charset=utf-8"}


def run(words: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = f"{folder}/site.db"
        rounds = [(way, prepare(database, CLIENTS, MOVES)) for way in [*WAYS] * ROUNDS]
        costs: dict[str, list[float]] = {way: [] for way in WAYS}
        with serving(database) as server:
            spent = psutil.Process(server.process.pid).cpu_times
            for way, scripts in rounds:
                sent = [[it.replace(b"application/json", WAYS[way]) for it in s] for s in scripts]
                before = sum(spent()[:2])
                moves = len(send(server.port, sent).latencies)
                costs[way].append((sum(spent()[:2]) - before) / moves)
    fast, usual = map(statistics.median, costs.values())
    header("", *WAYS, "Ratio")
    row("Processor time for a move", duration(fast), duration(usual), f"{usual / fast:.2f}×")

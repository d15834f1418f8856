"""Moves a second from 64 clients, beside a bare FastAPI route that makes one durable insert."""

import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.measure import duration, header, row
from benchmarks.sites import databases, resident, serving
from benchmarks.traffic import Traffic, post, prepare, send
from tests.ports import free_port
from wordhall.games.registry import GAMES

CLIENTS, MOVES, ROUNDS = 64, 60, 7
MIXES = {
    "All five games": tuple(GAMES),
    "All but the crossword": tuple(kind for kind in GAMES if kind != "crossword"),
}


@contextmanager
def bare_route(database: str) -> Iterator[int]:
    port = free_port()
    own = database if "://" in database else f"{database}.bare"
    with subprocess.Popen([sys.executable, "-m", "benchmarks.bare", own, str(port)]) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield port
        finally:
            process.terminate()


def medians(runs: list[Traffic]) -> tuple[float, float, float]:
    figures = ((each.rate, each.percentile(50), each.percentile(99)) for each in runs)
    return tuple(map(statistics.median, zip(*figures, strict=True)))


def run(word_file: Path | None) -> None:
    header("Database", "Load", "A second", "p50", "p99", "Memory", "Ratio")
    inserts = [[post("/moves", {"version": 0, "move": "word"})] * MOVES] * CLIENTS
    for name, database in databases():
        rounds = [
            [prepare(database, CLIENTS, MOVES, kinds) for kinds in MIXES.values()]
            for _ in range(ROUNDS)
        ]
        with serving(database) as server, bare_route(database) as bare:
            runs = [
                (send(bare, inserts), *(send(server.port, scripts) for scripts in mixes))
                for mixes in rounds
            ]
            memory = f"{resident(server):.0f} MB"
        (bare_rate, *bare_waits), *ours = map(medians, zip(*runs, strict=True))
        row(name, "The bare route", f"{bare_rate:,.0f}", *map(duration, bare_waits), "", "")
        for mix, (rate, *waits) in zip(MIXES, ours, strict=True):
            row(
                name, mix, f"{rate:,.0f}", *map(duration, waits), memory, f"{rate / bare_rate:.2f}×"
            )

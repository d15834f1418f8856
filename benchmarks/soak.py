"""A server's memory over ten minutes of new players, new games, moves, bots and streams."""

import tempfile
import time
from pathlib import Path

from benchmarks.measure import header, row
from benchmarks.sites import resident, serving
from benchmarks.traffic import prepare, send
from tests.server import Guest, Server

MINUTES, CLIENTS, MOVES = 10, 32, 40


def visit(server: Server) -> None:
    with server.client() as client:
        guest = Guest(client)
        with guest.watch(guest.start("crossword", ["expert", "you"])) as games:
            game = next(each for each in games if each["version"])
        guest.play(game, {"type": "resign"})
        guest.get(f"/games/{game['id']}/review").raise_for_status()


def run(word_file: Path | None) -> None:
    header("Minute", "Moves so far", "Resident")
    with tempfile.TemporaryDirectory() as folder, serving(f"{folder}/site.db") as server:
        started, moves = time.monotonic(), 0
        for minute in range(1, MINUTES + 1):
            while time.monotonic() - started < 60 * minute:
                moves += len(send(server.port, prepare(server.database, CLIENTS, MOVES)).latencies)
                visit(server)
            row(minute, f"{moves:,}", f"{resident(server):.0f} MB")

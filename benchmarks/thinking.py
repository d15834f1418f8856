"""Other players' move latency while `master` thinks and reviews run."""

import multiprocessing
import statistics
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.measure import duration, header, row
from benchmarks.sites import serving
from benchmarks.traffic import prepare, send
from tests.bots.crossword.test_bots import NAMED, play_out
from tests.server import Guest
from wordhall.games.crossword.gcg.writing import write_gcg
from wordhall.games.interface import Onlooker

PLAYERS, MOVES, PAUSE, ROUNDS = 8, 60, 0.05, 5
# More than the server remembers reviews of, so that each is worked out afresh.
REVIEWED_GAMES = 70


def play_master(guest: Guest) -> None:
    """Three bots in a row, so that one is thinking for most of the time."""
    game = guest.start("crossword", ["master", "master", "master", "you"], players=4)
    with guest.watch(game) as games:
        next(each for each in games if each["seats"][3]["to_act"])


def review_next(guest: Guest, games: list[str], taken: Any) -> None:
    taken.value += 1
    guest.get(f"/games/{games[taken.value % len(games)]}/review").raise_for_status()


def finished_game() -> str:
    played = play_out([NAMED["casual"], NAMED["expert"]], seed=1)
    return write_gcg(played.view(Onlooker.HINDSIGHT), ["One", "Two"])


@contextmanager
def repeating(*works: Callable[[], object]) -> Iterator[None]:
    """In processes of their own, so that they do not delay the client that measures."""
    forking = multiprocessing.get_context("fork")
    stop = forking.Event()

    def repeat(work: Callable[[], object]) -> None:
        while not stop.is_set():
            work()

    clients = [forking.Process(target=repeat, args=(work,)) for work in works]
    for client in clients:
        client.start()
    try:
        yield
    finally:
        stop.set()
        for client in clients:
            client.join()


def run(word_file: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = f"{folder}/site.db"
        runs = [prepare(database, PLAYERS, MOVES) for _ in range(2 * ROUNDS + 1)]
        with serving(database) as server:
            *challengers, student = (Guest(server.client()) for _ in range(4))
            record = finished_game()
            imported = (
                student.call("POST", "/records/crossword", content=f"{record}#title {number}")
                for number in range(REVIEWED_GAMES)
            )
            games, taken = [answer.json()["id"] for answer in imported], multiprocessing.Value("i")
            works = [lambda each=each: play_master(each) for each in challengers]
            works.append(lambda: review_next(student, games, taken))
            with repeating(*works):  # the search processes start once
                send(server.port, runs.pop(), PAUSE)
            quiet, busy = [], []
            while runs:
                quiet.append(send(server.port, runs.pop(), PAUSE))
                with repeating(*works):
                    busy.append(send(server.port, runs.pop(), PAUSE))
    header("Move latency", "Quiet", "While they run", "Ratio")
    for rank in (50, 90, 99):
        calm, loaded = (
            statistics.median(each.percentile(rank) for each in traffic)
            for traffic in (quiet, busy)
        )
        row(f"p{rank}", duration(calm), duration(loaded), f"{loaded / calm:.2f}×")

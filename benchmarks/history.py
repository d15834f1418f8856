"""What a page of history costs with ten thousand stored games, and with a million."""

import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.measure import duration, header, row, timed
from wordhall.site.common.players import Player
from wordhall.site.common.site import Site
from wordhall.site.play.queries.history import GameFilter
from wordhall.site.play.views.history import history_page

SIZES = (10_000, 1_000_000)
PLAYERS = 50
ADMIN = Player("", "Someone", "account", admin=True)
ONE = f"{1:024x}"
PAGES = {
    "A player's newest": (GameFilter(ONE), False),
    "A player's, from halfway back": (GameFilter(ONE), True),
    "A player's, by game and result": (GameFilter(ONE, "hand", "won"), False),
    "Everyone's, by game and result": (GameFilter(None, "hand", "won"), True),
}


def fill(path: Path, count: int) -> None:
    """Headers and seats, written in bulk. A page never reads the logs of moves."""
    chance = Random(0)
    numbers = range(1, count + 1)
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(
            "INSERT INTO players (id, name, created_at) VALUES (?, 'Someone', 0)",
            ([f"{number:024x}"] for number in range(PLAYERS)),
        )
        database.executemany(
            "INSERT INTO games (number, id, kind, options, deal, created_at, version, finished) "
            "VALUES (?, ?, ?, '{}', ?, 0, 3, 1)",
            (
                (n, f"{n:024x}", chance.choice(["hand", "draw", "memory"]), "x" * 350)
                for n in numbers
            ),
        )
        database.executemany(
            "INSERT INTO seats (game, seat, player_id, outcome, summary) VALUES (?, 0, ?, ?, '')",
            (
                (n, f"{chance.randrange(PLAYERS):024x}", chance.choice(["won", "finished"]))
                for n in numbers
            ),
        )


def run(word_file: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        sites = {}
        for size in SIZES:
            sites[size] = Site(f"{folder}/{size}.db")
            fill(Path(folder) / f"{size}.db", size)
        header("Page of 20", *(f"{size:,} games" for size in SIZES), "Ratio")
        for name, (wanted, is_deep) in PAGES.items():
            times: dict[int, list[float]] = {size: [] for size in SIZES}
            for size in SIZES * 200:
                cursor = f"{size // 2:024x}" if is_deep else None
                seconds, page = timed(sites[size].run, history_page, ADMIN, wanted, cursor, 20)
                if len(page.games) != 20:
                    raise SystemExit(f"{name}: the page is not full.")
                times[size].append(seconds)
            small, large = map(statistics.median, times.values())
            row(name, duration(small), duration(large), f"{large / small:.2f}×")

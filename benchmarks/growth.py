"""Whether a move costs more with more games stored, or later in a long game."""

import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.history import SIZES, fill
from benchmarks.measure import duration, header, row
from benchmarks.sites import serving
from benchmarks.traffic import post, prepare, send
from tests.site.support import new_guest
from wordhall.db.database import Database
from wordhall.games.context import Context
from wordhall.library.sources import word_store_of
from wordhall.site.common.site import Site
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.logs import latest
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.web.features import open_site

MOVES, ROUNDS, LONG_GAME = 200, 5, 5000


def by_stored_games(folder: str) -> list[float]:
    """The two sites take turns, so that noise falls on both alike."""
    databases = [f"{folder}/{size}.db" for size in SIZES]
    for database, size in zip(databases, SIZES, strict=True):
        Database(database).close()
        fill(Path(database), size)
    scripts = [[prepare(database, 1, MOVES) for database in databases] for _ in range(ROUNDS)]
    with serving(databases[0]) as small, serving(databases[1]) as large:
        runs = [(send(small.port, one), send(large.port, other)) for one, other in scripts]
    return [
        statistics.median(each.percentile(50) for each in side) for side in zip(*runs, strict=True)
    ]


def by_length(folder: str, kind: str) -> list[float]:
    """The median move of a game's first fifth, and of its last."""
    database, early, late = f"{folder}/{kind}.db", [], []
    with closing(open_site(database, word_store_of(None, None))) as site:
        games = [long_game(site, kind) for _ in range(1 if kind == "memory" else 30)]
    with serving(database) as server:
        for script in games:
            latencies = send(server.port, [script]).latencies
            early += latencies[: len(latencies) // 5]
            late += latencies[-len(latencies) // 5 :]
    return [statistics.median(early), statistics.median(late)]


def long_game(site: Site, kind: str) -> list[bytes]:
    """Memory mismatches two cards for ever, and the crossword plays the top score."""
    (player, token), context = new_guest(site), Context(0, Random(0), SiteWordStore(site.reader))
    if kind == "memory":
        game_id = site.run(start_game, player, kind, {"move_seconds": None, "effects": 0}).id
        order = site.run(latest, game_id).state.order
        moves = [{"type": "flip", "position": order.index(2 * (n % 2))} for n in range(LONG_GAME)]
    else:
        game_id, moves = site.run(start_game, player, kind, None, ["you", "you"]).id, []
        position = site.run(latest, game_id)
        game, state = position.game, position.state
        while not game.is_over(state):
            move = game.briefing(game.view(state, state.mover), SiteWordStore(site.reader)).best()
            state = game.fold(state, game.play(state, state.mover, move, context))
            fields = ("type", "at", "word") if move.type == "play" else vars(move)
            moves.append({name: getattr(move, name) for name in fields})
    path = f"/api/v1/games/{game_id}/moves"
    return [post(path, {"version": n, "move": move}, token) for n, move in enumerate(moves)]


def run(word_file: Path | None) -> None:
    header("One client's median move", "First", "Second", "Ratio")
    with tempfile.TemporaryDirectory() as folder:
        for name, (first, second) in {
            "10,000 and 1,000,000 stored games": by_stored_games(folder),
            "The first and last 1,000 flips of 5,000 in memory": by_length(folder, "memory"),
            "The first and last fifth of a crossword game": by_length(folder, "crossword"),
        }.items():
            row(name, duration(first), duration(second), f"{second / first:.2f}×")

"""Reading the games of a copy of the site."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection, select

from wordhall.games.interface import Result
from wordhall.site.play.queries.history import result_of
from wordhall.site.play.tables import RESULT, commits, games, seats

_GAMES_AT_ONCE = 100


@dataclass(frozen=True)
class StoredGame:
    """`commits` are the events by version, in order, and `results` are by seat."""

    id: str
    kind: str
    deal: str
    version: int
    finished: bool
    commits: dict[int, str]
    results: list[Result | None]


def stored_games(connection: Connection) -> Iterator[StoredGame]:
    query = select(*games.c["number", "id", "kind", "deal", "version", "finished"])
    page = query = query.order_by(games.c.number).limit(_GAMES_AT_ONCE)
    while rows := connection.execute(page).all():
        span = rows[0].number, rows[-1].number
        logs: dict[int, dict[int, str]] = defaultdict(dict)
        results: dict[int, list[Result | None]] = defaultdict(list)
        logged = select(*commits.c["game", "version", "events"]).order_by(*commits.primary_key)
        for row in connection.execute(logged.where(commits.c.game.between(*span))):
            logs[row.game][row.version] = row.events
        seated = select(seats.c.game, *RESULT).order_by(*seats.primary_key)
        for row in connection.execute(seated.where(seats.c.game.between(*span))):
            results[row.game].append(result_of(row))
        for number, game_id, kind, deal, version, finished in rows:
            yield StoredGame(game_id, kind, deal, version, finished, logs[number], results[number])
        page = query.where(games.c.number > span[1])

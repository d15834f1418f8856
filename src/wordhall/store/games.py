"""Game logs: a header, the seats, and one commit for each version after 0."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, insert, select, update

from wordhall.games.interface import Finished, Result, Waiting
from wordhall.store.database import Database
from wordhall.store.records import Commit, GameRecord, GameSummary, Header, SeatRecord
from wordhall.store.schema import commits, games, players, seats

_HEADER = games.c["id", "kind", "options", "deal", "created_at", "replay_of"]
_COMMIT = commits.c["version", "at", "events", "request_key", "request_hash"]

_GAME = (
    select(games.c.number, games.c.version, seats.c.player_id, players.c.name, *_HEADER)
    .select_from(games.join(seats).outerjoin(players))
    .where(games.c.id == bindparam("id"))
    .order_by(seats.c.seat)
)
_COMMITS = (
    select(*_COMMIT)
    .where(commits.c.game == bindparam("game"))
    .where(commits.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(commits.c.version)
)
_ADVANCE = update(games).where(
    games.c.number == bindparam("game"), games.c.version == bindparam("expected")
)
_SEAT = update(seats).where(seats.c.game == bindparam("of"), seats.c.seat == bindparam("place"))


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, header: Header, seated: Sequence[SeatRecord], status: Waiting | Finished) -> None:
        row = {**vars(header), "version": 0, "finished": isinstance(status, Finished)}
        with self._database.write() as connection:
            number = connection.execute(insert(games).returning(games.c.number), row).scalar_one()
            connection.execute(
                insert(seats),
                [
                    {"game": number, "seat": place, "player_id": seat.player_id}
                    for place, seat in enumerate(seated)
                ],
            )
            if isinstance(status, Finished):
                connection.execute(_SEAT, _result_rows(number, status))

    def get(self, game_id: str) -> GameRecord | None:
        with self._database.read() as connection:
            rows = connection.execute(_GAME, {"id": game_id}).all()
        if not rows:
            return None
        seated = tuple(SeatRecord(row.player_id, row.name) for row in rows)
        first = rows[0]
        return GameRecord(first.number, Header(*first[-len(_HEADER) :]), first.version, seated)

    def commits(self, number: int, first: int, last: int) -> list[Commit]:
        with self._database.read() as connection:
            rows = connection.execute(_COMMITS, {"game": number, "first": first, "last": last})
            return [Commit(*row) for row in rows]

    def commit_by_key(self, number: int, request_key: str) -> Commit | None:
        query = select(*_COMMIT).where(
            commits.c.game == number, commits.c.request_key == request_key
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return Commit(*row) if row else None

    def append(self, number: int, commit: Commit, status: Waiting | Finished) -> bool:
        """Store the next version. False, with nothing stored, if another got there first."""
        change = {"version": commit.version, "finished": isinstance(status, Finished)}
        with self._database.write() as connection:
            expected = {"game": number, "expected": commit.version - 1}
            if not connection.execute(_ADVANCE, expected | change).rowcount:
                return False
            connection.execute(insert(commits), {"game": number, **vars(commit)})
            if isinstance(status, Finished):
                connection.execute(_SEAT, _result_rows(number, status))
        return True

    def versions(self, game_ids: Collection[str]) -> dict[str, int]:
        query = select(games.c.id, games.c.version).where(games.c.id.in_(game_ids))
        with self._database.read() as connection:
            return {row.id: row.version for row in connection.execute(query)}

    def history(self, player_id: str, before: str | None, limit: int) -> list[GameSummary]:
        """A player's games, newest first, starting after the game whose id is `before`."""
        other = seats.alias()
        holds_earlier_seat = select(other).where(
            other.c.game == seats.c.game,
            other.c.player_id == player_id,
            other.c.seat < seats.c.seat,
        )
        query = (
            select(
                *games.c["id", "kind", "version", "finished", "created_at"],
                *seats.c["outcome", "summary", "score", "target"],
            )
            .join_from(seats, games)
            .where(seats.c.player_id == player_id, ~holds_earlier_seat.exists())
            .order_by(seats.c.game.desc())
            .limit(limit)
        )
        if before is not None:
            cursor = games.alias()
            start = select(cursor.c.number).where(cursor.c.id == before).scalar_subquery()
            query = query.where(seats.c.game < start)
        with self._database.read() as connection:
            return [
                GameSummary(*row[:5], result=Result(*row[5:]) if row.outcome else None)  # type: ignore[misc]
                for row in connection.execute(query)
            ]


def _result_rows(number: int, status: Finished) -> list[dict[str, object]]:
    return [
        {"of": number, "place": place, **vars(result)}
        for place, result in enumerate(status.results)
    ]

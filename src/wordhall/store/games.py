"""Game logs: a header, the seats, and one commit for each version after 0."""

from collections.abc import Collection, Sequence
from contextlib import nullcontext, suppress
from dataclasses import fields

from sqlalchemy import Connection, Update, bindparam, exc, insert, select, update

from wordhall.games.interface import Finished
from wordhall.store.database import Database
from wordhall.store.records import Commit, GameRecord, Header, SeatRecord, Standing
from wordhall.store.schema import commits, games, players, seats

_HEADER = [games.c[field.name] for field in fields(Header)]
_COMMIT = commits.c["version", "at", "events", "request_key", "request_hash"]

_GAME = (
    select(*games.c["number", "version", "rematch"], *seats.c["player_id", "bot"], players.c.name)
    .add_columns(*_HEADER)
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

    def add(
        self,
        header: Header,
        seated: Sequence[SeatRecord],
        standing: Standing,
        rematch_of: int | None = None,
        played: Sequence[Commit] = (),
    ) -> None:
        """Store a new game, unless it is a second rematch or a player's second attempt."""
        row = {**vars(header), "version": len(played), **_standing_columns(standing)}
        taken = suppress(exc.IntegrityError) if header.attempt_by else nullcontext()
        with taken, self._database.write() as connection:
            if rematch_of is not None:
                link = _notice(rematch_of).where(games.c.rematch.is_(None))
                if not connection.execute(link.values(rematch=header.id)).rowcount:
                    return
            number = connection.execute(insert(games).returning(games.c.number), row).scalar_one()
            connection.execute(
                insert(seats),
                [
                    {"game": number, "seat": place, "player_id": seat.player_id, "bot": seat.bot}
                    for place, seat in enumerate(seated)
                ],
            )
            if played:
                connection.execute(insert(commits), [{"game": number, **vars(c)} for c in played])
            _store_results(connection, number, standing)

    def take_seat(self, number: int, player_id: str) -> bool:
        """Give a player who has none the first empty seat. False if they are left without one."""
        with self._database.write() as connection:
            # Updating the game first locks it, so that takers go one at a time.
            connection.execute(_notice(number))
            query = select(seats).where(seats.c.game == number).order_by(seats.c.seat)
            rows = connection.execute(query).all()
            if any(row.player_id == player_id for row in rows):
                return True
            empty = [row.seat for row in rows if row.player_id is None and row.bot is None]
            if empty:
                connection.execute(_SEAT, {"of": number, "place": empty[0], "player_id": player_id})
            return bool(empty)

    def get(self, game_id: str) -> GameRecord | None:
        with self._database.read() as connection:
            rows = connection.execute(_GAME, {"id": game_id}).all()
        if not rows:
            return None
        seated = tuple(SeatRecord(row.player_id, row.name, row.bot) for row in rows)
        first = rows[0]
        header = Header(*first[-len(_HEADER) :])
        return GameRecord(first.number, header, first.version, seated, first.rematch)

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

    def append(self, number: int, commit: Commit, standing: Standing) -> bool:
        """Store the next version. False, with nothing stored, if another got there first."""
        change = {"version": commit.version, **_standing_columns(standing)}
        with self._database.write() as connection:
            expected = {"game": number, "expected": commit.version - 1}
            if not connection.execute(_ADVANCE, expected | change).rowcount:
                return False
            connection.execute(insert(commits), {"game": number, **vars(commit)})
            _store_results(connection, number, standing)
        return True

    def change_counts(self, game_ids: Collection[str]) -> dict[str, int]:
        """For each game, a number that rises with every change."""
        query = select(games.c.id, games.c.version + games.c.notices).where(
            games.c.id.in_(game_ids)
        )
        with self._database.read() as connection:
            return {row[0]: row[1] for row in connection.execute(query)}

    def due(self, by: float, limit: int | None = None) -> list[str]:
        """The games that have work due by then, earliest first."""
        query = select(games.c.id).where(games.c.due_at <= by).limit(limit)
        with self._database.read() as connection:
            return list(connection.scalars(query.order_by(games.c.due_at)))


def _notice(number: int) -> Update:
    return update(games).where(games.c.number == number).values(notices=games.c.notices + 1)


def _standing_columns(standing: Standing) -> dict[str, object]:
    return {
        "finished": isinstance(standing.status, Finished),
        "due_at": standing.due_at,
        "turn": standing.turn,
    }


def _store_results(connection: Connection, number: int, standing: Standing) -> None:
    if isinstance(standing.status, Finished):
        results = enumerate(standing.status.results)
        connection.execute(
            _SEAT, [{"of": number, "place": at, **vars(each)} for at, each in results]
        )

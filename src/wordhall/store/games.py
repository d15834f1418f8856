"""Game logs: a header, the seats, and one commit for each version after 0."""

from collections.abc import Collection, Sequence
from contextlib import nullcontext, suppress
from dataclasses import fields
from itertools import compress, groupby
from operator import itemgetter

from sqlalchemy import Connection, Update, bindparam, exc, insert, select, update

from wordhall.games.interface import Finished
from wordhall.store.bulk import given, insert_all, is_given, update_all
from wordhall.store.database import Database
from wordhall.store.notifications import Notifications
from wordhall.store.records import Addition, Commit, GameRecord, Header, SeatRecord, Standing
from wordhall.store.schema import commits, games, players, seats

_HEADER = [games.c[field.name] for field in fields(Header)]
_COMMIT = commits.c["version", "at", "events", "request_key", "request_hash"]

_GAMES = (
    select(seats.c.player_id, players.c.name, seats.c.bot)
    .add_columns(*games.c["number", "version", "rematch", "notices"], *_HEADER)
    .select_from(games.join(seats).outerjoin(players))
    .where(is_given(games.c.id))
    .order_by(games.c.id, seats.c.seat)
)
_COMMITS = (
    select(*_COMMIT)
    .where(commits.c.game == bindparam("game"))
    .where(commits.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(commits.c.version)
)
# Locked in one order, so that two processes' groups cannot wait for each other.
_LOCK = (
    select(*games.c["id", "version", "notices"])
    .where(is_given(games.c.id))
    .order_by(games.c.number)
    .with_for_update()
)
_USED_KEYS = select(*commits.c["request_key", "game"]).where(is_given(commits.c.request_key))
_CHANGE_COUNTS = select(games.c.id, games.c.version + games.c.notices).where(is_given(games.c.id))


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.notifications = Notifications(database)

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
                if not (linked := connection.scalars(link.values(rematch=header.id)).all()):
                    return
                self.notifications.send(connection, linked)
            number = connection.execute(insert(games).returning(games.c.number), row).scalar_one()
            connection.execute(
                insert(seats),
                [
                    {"game": number, "seat": place, "player_id": seat.player_id, "bot": seat.bot}
                    for place, seat in enumerate(seated)
                ],
            )
            insert_all(connection, commits, [{"game": number, **vars(each)} for each in played])
            _store_results(connection, [(number, standing)])

    def take_seat(self, number: int, player_id: str) -> bool:
        """Give a player who has none the first empty seat. False if they are left without one."""
        with self._database.write() as connection:
            # Updating the game first locks it, so that takers go one at a time.
            self.notifications.send(connection, connection.scalars(_notice(number)).all())
            query = select(seats).where(seats.c.game == number).order_by(seats.c.seat)
            rows = connection.execute(query).all()
            if any(row.player_id == player_id for row in rows):
                return True
            empty = [row.seat for row in rows if row.player_id is None and row.bot is None]
            if empty:
                seat = update(seats).filter_by(game=number, seat=empty[0])
                connection.execute(seat.values(player_id=player_id))
            return bool(empty)

    def get_all(self, game_ids: Collection[str]) -> dict[str, GameRecord]:
        """Those of the games that exist."""
        with self._database.read() as connection:
            rows = connection.execute(_GAMES, given(game_ids)).all()
        records = {}
        for _, group in groupby(rows, itemgetter(3)):
            seated = list(group)
            number, version, rematch, notices, *columns = seated[0][3:]
            header, people = Header(*columns), tuple([SeatRecord(*row[:3]) for row in seated])
            records[header.id] = GameRecord(number, header, version, people, rematch, notices)
        return records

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

    def append_all(self, additions: Sequence[Addition]) -> list[bool]:
        """Store each game's next version, all in one transaction.

        One is False, and not stored, if its game has changed or its request's key was used.
        """
        keys = [each.commit.request_key for each in additions if each.commit.request_key]
        ids = given(each.record.header.id for each in additions)
        with self._database.write() as connection:
            current = set(map(tuple, connection.execute(_LOCK, ids).all()))
            used = set(map(tuple, connection.execute(_USED_KEYS, given(keys)))) if keys else ()
            taken = []
            for record, commit, _ in additions:
                before = record.header.id, commit.version - 1, record.notices
                taken.append(before in current and (commit.request_key, record.number) not in used)
                if taken[-1]:
                    current.remove(before)
            stored = list(compress(additions, taken))
            _store_additions(connection, stored)
            self.notifications.send(connection, [each.record.header.id for each in stored])
        return taken

    def change_counts(self, game_ids: Collection[str]) -> dict[str, int]:
        """For each game, a number that rises with every change."""
        with self._database.read() as connection:
            return {row[0]: row[1] for row in connection.execute(_CHANGE_COUNTS, given(game_ids))}

    def due(self, by: float, limit: int | None = None) -> list[str]:
        """The games that have work due by then, earliest first."""
        query = select(games.c.id).where(games.c.due_at <= by).limit(limit)
        with self._database.read() as connection:
            return list(connection.scalars(query.order_by(games.c.due_at)))

    def put_off(self, number: int, version: int, until: float, if_due_by: float) -> bool:
        """Move the due time of a game that is still at `version`. One of rival callers succeeds."""
        query = update(games).filter_by(number=number, version=version).values(due_at=until)
        with self._database.write() as connection:
            return bool(connection.execute(query.where(games.c.due_at <= if_due_by)).rowcount)


def _notice(number: int) -> Update:
    query = update(games).where(games.c.number == number).values(notices=games.c.notices + 1)
    return query.returning(games.c.id)


def _standing_columns(standing: Standing) -> dict[str, object]:
    return {
        "finished": isinstance(standing.status, Finished),
        "due_at": standing.due_at,
        "turn": standing.turn,
    }


def _store_additions(connection: Connection, additions: Sequence[Addition]) -> None:
    advanced = [
        {"number": record.number, "version": commit.version, **_standing_columns(standing)}
        for record, commit, standing in additions
    ]
    update_all(connection, games, advanced)
    logged = [{"game": each.record.number, **vars(each.commit)} for each in additions]
    insert_all(connection, commits, logged)
    _store_results(connection, [(each.record.number, each.standing) for each in additions])


def _store_results(connection: Connection, standings: Sequence[tuple[int, Standing]]) -> None:
    results = [
        {"game": number, "seat": place, **vars(result)}
        for number, standing in standings
        if isinstance(standing.status, Finished)
        for place, result in enumerate(standing.status.results)
    ]
    update_all(connection, seats, results)

"""Game logs: a header, the seats, and one commit for each version after 0."""

from collections.abc import Collection, Sequence
from contextlib import nullcontext, suppress
from dataclasses import fields
from itertools import compress, groupby
from operator import itemgetter

from sqlalchemy import Connection, Update, bindparam, exc, insert, select, update

from wordhall.games.interface import Finished
from wordhall.store.database import Database
from wordhall.store.notifications import Notifications
from wordhall.store.records import Addition, Commit, GameRecord, Header, SeatRecord, Standing
from wordhall.store.schema import commits, games, players, seats

_HEADER = [games.c[field.name] for field in fields(Header)]
_COMMIT = commits.c["version", "at", "events", "request_key", "request_hash"]

_GAMES = (
    select(*games.c["number", "version", "rematch"], *seats.c["player_id", "bot"], players.c.name)
    .add_columns(*_HEADER)
    .select_from(games.join(seats).outerjoin(players))
    .where(games.c.id.in_(bindparam("ids", expanding=True)))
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
    select(games.c.number, games.c.version, games.c.id)
    .where(games.c.number.in_(bindparam("numbers", expanding=True)))
    .order_by(games.c.number)
    .with_for_update()
)
_USED_KEYS = select(commits.c.request_key, commits.c.game).where(
    commits.c.request_key.in_(bindparam("keys", expanding=True))
)
_ADVANCE = update(games).where(games.c.number == bindparam("game"))
_ADD_COMMIT = insert(commits)
_SEAT = update(seats).where(seats.c.game == bindparam("of"), seats.c.seat == bindparam("place"))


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
            if played:
                connection.execute(insert(commits), [{"game": number, **vars(c)} for c in played])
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
                connection.execute(_SEAT, {"of": number, "place": empty[0], "player_id": player_id})
            return bool(empty)

    def get_all(self, game_ids: Collection[str]) -> dict[str, GameRecord]:
        """Those of the games that exist."""
        with self._database.read() as connection:
            rows = connection.execute(_GAMES, {"ids": list(game_ids)}).all()
        records = {}
        for _, group in groupby(rows, itemgetter(0)):
            seated = list(group)
            number, version, rematch, _, _, _, *header = seated[0]
            people = tuple([SeatRecord(row[3], row[5], row[4]) for row in seated])
            records[header[0]] = GameRecord(number, Header(*header), version, people, rematch)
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

        One is False, and not stored, if another got there first or its request's key was used.
        """
        keys = [each.commit.request_key for each in additions if each.commit.request_key]
        with self._database.write() as connection:
            numbers = [each.number for each in additions]
            locked = connection.execute(_LOCK, {"numbers": numbers}).all()
            versions = {row[0]: row[1] for row in locked}
            used = set(map(tuple, connection.execute(_USED_KEYS, {"keys": keys}))) if keys else ()
            taken = []
            for number, commit, _ in additions:
                is_next = versions.get(number) == commit.version - 1
                taken.append(is_next and (commit.request_key, number) not in used)
                if taken[-1]:
                    del versions[number]
            if stored := list(compress(additions, taken)):
                _store_additions(connection, stored)
                changed = [row[2] for row in locked if row[0] not in versions]
                self.notifications.send(connection, changed)
        return taken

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
    connection.execute(
        _ADVANCE,
        [
            {"game": number, "version": commit.version, **_standing_columns(standing)}
            for number, commit, standing in additions
        ],
    )
    connection.execute(
        _ADD_COMMIT, [{"game": each.number, **vars(each.commit)} for each in additions]
    )
    _store_results(connection, [(each.number, each.standing) for each in additions])


def _store_results(connection: Connection, standings: Sequence[tuple[int, Standing]]) -> None:
    results = [
        {"of": number, "place": place, **vars(result)}
        for number, standing in standings
        if isinstance(standing.status, Finished)
        for place, result in enumerate(standing.status.results)
    ]
    if results:
        connection.execute(_SEAT, results)

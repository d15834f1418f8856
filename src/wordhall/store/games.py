"""Game logs: a header, the seats, and one commit for each version after 0."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import fields
from itertools import chain, compress, groupby
from operator import itemgetter

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exc,
    insert,
    select,
    tuple_,
    update,
)

from wordhall.games.interface import Finished
from wordhall.store.admin_log import Change, write_log_once
from wordhall.store.bulk import given, insert_all, is_given, update_all
from wordhall.store.database import Conflict, Store, Write
from wordhall.store.game_rows import (
    Addition,
    Commit,
    GameRow,
    Header,
    Run,
    SeatRow,
    Seats,
    StoredStatus,
    every_move_of,
)
from wordhall.store.history import result_columns
from wordhall.store.notifications import announce
from wordhall.store.schema import commits, games, players, seats

_HEADER = [games.c[field.name] for field in fields(Header)]
_COMMIT = commits.c["version", "at", "events", "request_key", "request_hash"]
_SEAT_COLUMNS = len(fields(SeatRow))

_GAMES = (
    select(seats.c.player_id, players.c.name, seats.c.bot, seats.c.reserved, seats.c.name)
    .add_columns(players.c.automatic, seats.c.phrase)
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
_HEADS = select(*games.c["id", "version", "notices"]).where(is_given(games.c.id))
# Locked in one order, so that two processes' groups cannot wait for each other.
_LOCK = _HEADS.order_by(games.c.number).with_for_update()
_USED_KEYS = select(*commits.c["request_key", "game"]).where(is_given(commits.c.request_key))

_NEW_GAME = insert(games).returning(games.c.number)


class GameStore(Store):
    def add(
        self,
        header: Header,
        seated: Sequence[SeatRow],
        stored_status: StoredStatus,
        rematch_of: int | None = None,
        played: Sequence[Commit] = (),
        join_code: str | None = None,
    ) -> None:
        """Store a new game, unless it is a second rematch."""
        with self._database.write() as connection:
            if rematch_of is not None:
                first = (games.c.number == rematch_of) & games.c.rematch.is_(None)
                if not touch_games(connection, first, rematch=header.id):
                    return
            _insert_game(connection, header, seated, stored_status, played, join_code)

    def add_attempts(
        self, attempts: Sequence[tuple[Header, SeatRow]], stored_status: StoredStatus
    ) -> None:
        """All of them, or none if one is a player's second attempt."""
        with suppress(exc.IntegrityError), self._database.write() as connection:
            watched = {
                it for header, _ in attempts for it in (header.shared_deal, header.attempt_by)
            }
            announce(connection, list(watched))
            for header, seat in attempts:
                _insert_game(connection, header, [seat], stored_status)

    def take_seats(
        self, row: GameRow, places: Collection[int], player_id: str, caused: Addition | None
    ) -> bool:
        """Seat a player, and store what that causes. False if the game has changed since `row`."""
        unchanged = games.c["number", "version", "notices"]
        is_unchanged = tuple_(*unchanged) == (row.number, row.version, row.notices)
        taken = update(seats).where(seats.c.game == row.number, seats.c.seat.in_(places))
        with self._database.write() as connection:
            if not touch_games(connection, is_unchanged):
                return False
            connection.execute(taken.values(player_id=player_id, reserved=False))
            _store_additions(connection, [caused] if caused else [])
        return True

    def get_all(self, game_ids: Collection[str]) -> dict[str, GameRow]:
        """Those of the games that exist."""
        with self._database.read() as connection:
            rows = connection.execute(_GAMES, given(game_ids)).all()
        found = {}
        for _, group in groupby(rows, itemgetter(_SEAT_COLUMNS)):
            seated = list(group)
            number, version, rematch, notices, *columns = seated[0][_SEAT_COLUMNS:]
            header, people = (
                Header(*columns),
                Seats([SeatRow(*row[:_SEAT_COLUMNS]) for row in seated]),
            )
            found[header.id] = GameRow(number, header, version, people, rematch, notices)
        return found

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
        ids = given(each.row.header.id for each in additions)
        with self._database.write() as connection:
            current = set(map(tuple, connection.execute(_LOCK, ids).all()))
            used = set(map(tuple, connection.execute(_USED_KEYS, given(keys)))) if keys else ()
            taken = []
            for row, commit, _ in additions:
                before = row.header.id, commit.version - 1, row.notices
                taken.append(before in current and (commit.request_key, row.number) not in used)
                if taken[-1]:
                    current.remove(before)
            stored = list(compress(additions, taken))
            _store_additions(connection, stored)
            announce(connection, [each.row.header.id for each in stored])
        return taken

    def with_code(self, join_code: str) -> str | None:
        with self._database.read() as connection:
            return next(
                iter(connection.scalars(select(games.c.id).filter_by(join_code=join_code))), None
            )

    def head(self, game_id: str) -> tuple[int, int] | None:
        """A game's version and notices, without the cost of its seats."""
        with self._database.read() as connection:
            row = connection.execute(_HEADS, given([game_id])).first()
        return (row.version, row.notices) if row else None

    def append_run(
        self,
        game_id: str,
        keys: Sequence[str],
        build: Callable[[int, int, dict[str, str | None]], Run],
    ) -> None:
        """Store what `build` makes of the game's version, its notices and the keys used before.

        Each key comes with its request's hash. The game is locked meanwhile, so that a crowd's
        moves never lose a race.
        """
        with self._database.write() as connection:
            if (head := connection.execute(_LOCK, given([game_id])).first()) is None:
                raise Conflict("That game has just been deleted.")
            its_keys = _USED_KEYS.add_columns(commits.c.request_hash).join(games)
            its_keys = its_keys.where(games.c.id == game_id)
            rows = connection.execute(its_keys, given(keys)) if keys else ()
            used = {row.request_key: row.request_hash for row in rows}
            run = build(head.version, head.notices, used)
            if not run.commits:
                return
            number, first = run.row.number, len(run.row.seats)
            seated = enumerate(run.seats, first)
            insert_all(
                connection,
                seats,
                [{"game": number, "seat": n, **_seat_columns(it)} for n, it in seated],
            )
            insert_all(connection, commits, [{"game": number, **vars(it)} for it in run.commits])
            head_now = {
                "version": run.commits[-1].version,
                "notices": head.notices + bool(run.seats),
            }
            update_all(
                connection,
                games,
                [{"number": number, **head_now, **_status_columns(run.stored_status)}],
            )
            _store_results(connection, [(number, run.stored_status)])
            announce(connection, [game_id if run.is_news else every_move_of(game_id)])

    def due(self, by: float, limit: int | None = None, *, finished: bool = False) -> list[str]:
        """The games that have work due by then, earliest first."""
        query = (
            select(games.c.id)
            .where(games.c.due_at <= by, games.c.finished == finished)
            .limit(limit)
        )
        with self._database.read() as connection:
            return list(connection.scalars(query.order_by(games.c.due_at)))

    def put_off(self, game_id: str, version: int | None, until: float, if_due_by: float) -> bool:
        """Move a game's due time, if it is still at any `version` given. One of rivals succeeds."""
        query = update(games).filter_by(id=game_id).values(due_at=until)
        query = query if version is None else query.filter_by(version=version)
        with self._database.write() as connection:
            return bool(connection.execute(query.where(games.c.due_at <= if_due_by)).rowcount)

    def set_aside(self, number: int, report: Change) -> bool:
        """Leave a game with nothing due, and report it. False if it is gone, or was reported."""
        idle = update(games).filter_by(number=number).values(due_at=None, turn=None)
        with self._database.write() as connection:
            return bool(connection.execute(idle).rowcount) and write_log_once(connection, report)

    def settle(self, game_ids: Collection[str], writes: Iterable[Write] = ()) -> None:
        """Clear the due time of games that have ended. Only the caller who does so also writes."""
        is_due = games.c.id.in_(game_ids) & games.c.due_at.is_not(None)
        with self._database.write() as connection:
            if connection.execute(
                update(games).where(is_due).values(due_at=None, join_code=None)
            ).rowcount:
                for write in writes:
                    write(connection)


def touch_games(connection: Connection, which: ColumnElement[bool], **columns: object) -> bool:
    """Note a change that makes no version, so that no process plays on from what it remembers."""
    # In the order in which moves lock them.
    locked = select(games.c.number).where(which).order_by(games.c.number).with_for_update()
    query = update(games).where(games.c.number.in_(locked.correlate(None)))
    query = query.values(notices=games.c.notices + 1, **columns)
    announce(connection, ids := connection.scalars(query.returning(games.c.id)).all())
    return bool(ids)


def remove_games(connection: Connection, numbers: Sequence[int]) -> None:
    going = select(games.c.id, games.c.shared_deal).where(games.c.number.in_(numbers))
    rows = connection.execute(going.order_by(games.c.number).with_for_update()).all()
    announce(connection, chain(*rows))
    _forget_rematches(connection, numbers)
    for column in (commits.c.game, seats.c.game, games.c.number):
        connection.execute(delete(column.table).where(column.in_(numbers)))


def _forget_rematches(connection: Connection, numbers: Sequence[int]) -> None:
    """The games that these followed may have others. Their players' index finds them."""
    other, later = seats.alias(), games.alias()
    their_players = select(other.c.player_id).where(other.c.game.in_(numbers))
    their_games = select(seats.c.game).where(seats.c.player_id.in_(their_players))
    ids = select(later.c.id).where(later.c.number.in_(numbers))
    touch_games(
        connection, games.c.number.in_(their_games) & games.c.rematch.in_(ids), rematch=None
    )


def _seat_columns(seat: SeatRow) -> dict[str, object]:
    return {
        "player_id": seat.player_id,
        "bot": seat.bot,
        "reserved": seat.reserved,
        "name": seat.alias,
    }


def _status_columns(stored_status: StoredStatus) -> dict[str, object]:
    return {
        "finished": isinstance(stored_status.status, Finished),
        "due_at": stored_status.due_at,
        "turn": stored_status.turn,
    }


def _store_additions(connection: Connection, additions: Sequence[Addition]) -> None:
    advanced = [
        {"number": row.number, "version": commit.version, **_status_columns(stored_status)}
        for row, commit, stored_status in additions
    ]
    update_all(connection, games, advanced)
    logged = [{"game": each.row.number, **vars(each.commit)} for each in additions]
    insert_all(connection, commits, logged)
    _store_results(connection, [(each.row.number, each.stored_status) for each in additions])
    if called_off := [each.row.number for each in additions if each.stored_status.called_off]:
        _forget_rematches(connection, called_off)


def _store_results(connection: Connection, statuses: Sequence[tuple[int, StoredStatus]]) -> None:
    results = [
        {"game": number, "seat": place, **result_columns(result)}
        for number, stored_status in statuses
        if isinstance(stored_status.status, Finished)
        for place, result in enumerate(stored_status.status.results)
    ]
    update_all(connection, seats, results)


def _insert_game(
    connection: Connection,
    header: Header,
    seated: Sequence[SeatRow],
    stored_status: StoredStatus,
    played: Sequence[Commit] = (),
    join_code: str | None = None,
) -> None:
    row = {**vars(header), "version": len(played), **_status_columns(stored_status)}
    number = connection.execute(_NEW_GAME, row | {"join_code": join_code}).scalar_one()
    taken = [{"game": number, "seat": at, **_seat_columns(seat)} for at, seat in enumerate(seated)]
    insert_all(connection, seats, taken)
    insert_all(connection, commits, [{"game": number, **vars(each)} for each in played])
    _store_results(connection, [(number, stored_status)])

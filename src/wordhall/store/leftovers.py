"""Finding and removing what nobody will come back for, a few rows at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    and_,
    delete,
    exists,
    func,
    or_,
    select,
    update,
)

from wordhall.store.catalogue import release_entries
from wordhall.store.database import Database
from wordhall.store.schema import (
    commits,
    decks,
    games,
    named_lists,
    players,
    seats,
    shared_deals,
    tokens,
)

_ROWS_AT_ONCE = 200

_IS_GUEST = players.c.name_key.is_(None)
_HAS_TOKEN = exists().where(tokens.c.player_id == players.c.id)
# SQLite would give the last game's number to the next, where a request on its way could land.
_NOT_LAST = games.c.number < select(func.max(games.alias().c.number)).scalar_subquery()


@dataclass(frozen=True)
class Leftovers:
    """The rows of `key`'s table that meet `condition`, and how to remove some of them."""

    key: Column[Any]
    condition: ColumnElement[bool]
    remove: Callable[[Connection, Sequence[Any]], None]


def sweep(database: Database, leftovers: Leftovers) -> Iterator[int]:
    """Walk the whole table, and yield the number removed at each short step."""
    key, condition = leftovers.key, leftovers.condition
    step = first_step = select(key, condition).order_by(key).limit(_ROWS_AT_ONCE)
    while True:
        with database.read() as connection:
            rows = connection.execute(step).all()
        if not rows:
            return
        found = [row[0] for row in rows if row[1]]
        yield _remove(database, leftovers, found) if found else 0
        step = first_step.where(key > rows[-1][0])


def _remove(database: Database, leftovers: Leftovers, found: Sequence[Any]) -> int:
    key = leftovers.key
    with database.write() as connection:
        # Judged again under the lock. What a player or another sweep has locked is left to them.
        locking = select(key).where(key.in_(found)).with_for_update(skip_locked=True)
        locked = connection.scalars(locking).all()
        doomed = connection.scalars(select(key).where(key.in_(locked), leftovers.condition)).all()
        leftovers.remove(connection, doomed)
    return len(doomed)


def unplayed_games(before: float) -> Leftovers:
    """Games that still wait for the first move by a person."""
    person_before_turn = exists().where(
        seats.c.game == games.c.number, seats.c.seat < games.c.turn, seats.c.bot.is_(None)
    )
    # Play goes round from seat 0, so any other commit would put the version ahead of the turn.
    only_bots_moved = and_(games.c.version == games.c.turn, ~person_before_turn)
    is_imported = and_(games.c.options == "{}", games.c.replay_of.is_(None))
    condition = and_(
        games.c.created_at < before,
        ~games.c.finished,
        games.c.due_at.is_(None),
        # Its player has seen the deal, and would get a second first try.
        games.c.attempt_by.is_(None),
        ~is_imported,
        or_(games.c.version == 0, only_bots_moved),
        _NOT_LAST,
    )
    return Leftovers(games.c.number, condition, _remove_games)


def absent_guests(before: float) -> Leftovers:
    """Guests who have done nothing since. They lose their tokens and what they own."""
    active = [
        exists().where(
            seats.c.player_id == players.c.id,
            seats.c.game == games.c.number,
            _has_changed_since(before),
        ),
        exists().where(
            shared_deals.c.maker_id == players.c.id, shared_deals.c.created_at >= before
        ),
        *(
            exists().where(table.c.owner_id == players.c.id, table.c.saved_at >= before)
            for table in (decks, named_lists)
        ),
    ]
    has_anything = or_(_HAS_TOKEN, _owns_words())
    condition = and_(_IS_GUEST, players.c.created_at < before, has_anything, ~or_(*active))
    return Leftovers(players.c.id, condition, _dismiss_guests)


def ownerless_games(before: float) -> Leftovers:
    """Games with no account in them, nor a guest who could come back."""
    has_owner = exists().where(
        seats.c.game == games.c.number,
        seats.c.player_id == players.c.id,
        or_(~_IS_GUEST, _HAS_TOKEN),
    )
    condition = and_(~_has_changed_since(before), ~has_owner, _NOT_LAST)
    return Leftovers(games.c.number, condition, _remove_games)


def unplayed_deals(before: float) -> Leftovers:
    is_played = exists().where(games.c.shared_deal == shared_deals.c.id)
    return _plain(shared_deals.c.id, and_(shared_deals.c.created_at < before, ~is_played))


def empty_guests(before: float) -> Leftovers:
    condition = and_(
        _IS_GUEST,
        players.c.created_at < before,
        ~exists().where(seats.c.player_id == players.c.id),
        ~exists().where(shared_deals.c.maker_id == players.c.id),
        ~_owns_words(),
    )
    return Leftovers(players.c.id, condition, _remove_guests)


def old_sign_ins(before: float) -> Leftovers:
    """Not API tokens, which have names, and not a guest's, who has no other way in."""
    of_account = exists().where(players.c.id == tokens.c.player_id, ~_IS_GUEST)
    condition = and_(tokens.c.created_at < before, tokens.c.name.is_(None), of_account)
    return _plain(tokens.c.hash, condition)


def _plain(key: Column[Any], condition: ColumnElement[bool]) -> Leftovers:
    def remove(connection: Connection, keys: Sequence[Any]) -> None:
        connection.execute(delete(key.table).where(key.in_(keys)))

    return Leftovers(key, condition, remove)


def _has_changed_since(instant: float) -> ColumnElement[bool]:
    is_latest = and_(commits.c.game == games.c.number, commits.c.version == games.c.version)
    return or_(games.c.created_at >= instant, exists().where(is_latest, commits.c.at >= instant))


def _owns_words() -> ColumnElement[bool]:
    return or_(*(exists().where(each.c.owner_id == players.c.id) for each in (decks, named_lists)))


def _remove_games(connection: Connection, numbers: Sequence[int]) -> None:
    # A game whose rematch goes may have another. It is found by its players, who have an index.
    ids = connection.scalars(select(games.c.id).where(games.c.number.in_(numbers))).all()
    other = seats.alias()
    their_players = select(other.c.player_id).where(other.c.game.in_(numbers))
    their_games = select(seats.c.game).where(seats.c.player_id.in_(their_players))
    unlink = update(games).where(games.c.number.in_(their_games), games.c.rematch.in_(ids))
    connection.execute(unlink.values(rematch=None, notices=games.c.notices + 1))
    for column in (commits.c.game, seats.c.game, games.c.number):
        connection.execute(delete(column.table).where(column.in_(numbers)))


def _dismiss_guests(connection: Connection, ids: Sequence[str]) -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id.in_(ids)))
    for player_id in ids:
        release_entries(connection, player_id)


def _remove_guests(connection: Connection, ids: Sequence[str]) -> None:
    for column in (tokens.c.player_id, players.c.id):
        connection.execute(delete(column.table).where(column.in_(ids)))

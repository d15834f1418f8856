"""Finding and removing what nobody will come back for, a few rows at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, and_, delete, exists, func, or_, select

from wordhall.store.database import Database
from wordhall.store.games import remove_games
from wordhall.store.item_sets import remove_sets
from wordhall.store.notifications import announce
from wordhall.store.ownership import OWNED, Owned, game_changed_since
from wordhall.store.puzzles import puzzles
from wordhall.store.schema import (
    decks,
    games,
    item_sets,
    named_lists,
    players,
    seats,
    settings,
    shared_deals,
    tokens,
    word_lists,
)
from wordhall.store.study.notebook import remove_notebooks
from wordhall.store.study.tables import notebooks
from wordhall.words.decks.built_in import built_in_decks

_ROWS_AT_ONCE = 200

_PRIVATE = [each for each in OWNED if not each.is_shared]
_IS_GUEST = players.c.name_key.is_(None) & ~players.c.pupil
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
    return Leftovers(games.c.number, condition, remove_games)


def absent_guests(before: float) -> Leftovers:
    """Guests who have done nothing since. They lose their tokens and what they own."""
    active = [_holds(each, each.used_since(before)) for each in OWNED if each.used_since]
    has_anything = or_(*map(_holds, _PRIVATE))
    condition = and_(_IS_GUEST, players.c.created_at < before, has_anything, ~or_(*active))
    return Leftovers(players.c.id, condition, _dismiss_guests)


def ownerless_games(before: float) -> Leftovers:
    """Games with no account in them, nor a guest who could come back."""
    has_owner = exists().where(
        seats.c.game == games.c.number,
        seats.c.player_id == players.c.id,
        or_(~_IS_GUEST, _HAS_TOKEN),
    )
    condition = and_(~game_changed_since(before), ~has_owner, _NOT_LAST)
    return Leftovers(games.c.number, condition, remove_games)


def unplayed_deals(before: float) -> Leftovers:
    is_played = exists().where(games.c.shared_deal == shared_deals.c.id)
    return _plain(shared_deals.c.id, and_(shared_deals.c.created_at < before, ~is_played))


def empty_guests(before: float) -> Leftovers:
    has_anything = or_(*(_holds(each) for each in OWNED if each.used_since))
    condition = and_(_IS_GUEST, players.c.created_at < before, ~has_anything)
    return Leftovers(players.c.id, condition, _remove_guests)


def old_sign_ins(before: float) -> Leftovers:
    """Not API tokens, which have names, and not a guest's, who has no other way in."""
    of_account = exists().where(players.c.id == tokens.c.player_id, ~_IS_GUEST)
    condition = and_(tokens.c.created_at < before, tokens.c.name.is_(None), of_account)
    return _plain(tokens.c.hash, condition)


def unused_word_lists(before: float) -> Leftovers:
    """Versions that no list, game or deal names, and that were never the site's own."""
    users = (
        named_lists.c.version,
        games.c.word_list,
        shared_deals.c.word_list,
        settings.c.word_list,
    )
    is_used = or_(*(exists().where(each == word_lists.c.version) for each in users))
    return _plain(word_lists.c.version, and_(word_lists.c.created_at < before, ~is_used))


def puzzles_of_deleted_lists(before: float) -> Leftovers:
    return _plain(puzzles.c.id, ~exists().where(word_lists.c.version == puzzles.c.word_list))


def unfinished_imports(before: float) -> Leftovers:
    is_used = exists().where(decks.c.item_set == item_sets.c.id)
    return Leftovers(item_sets.c.id, and_(item_sets.c.created_at < before, ~is_used), remove_sets)


def notebooks_of_deleted_decks(before: float) -> Leftovers:
    is_built_in = notebooks.c.deck.in_(built_in_decks())
    is_stored = exists().where(decks.c.name == notebooks.c.deck)
    condition = and_(notebooks.c.used_at < before, ~is_built_in, ~is_stored)
    return Leftovers(notebooks.c.id, condition, remove_notebooks)


def _plain(key: Column[Any], condition: ColumnElement[bool]) -> Leftovers:
    def remove(connection: Connection, keys: Sequence[Any]) -> None:
        connection.execute(delete(key.table).where(key.in_(keys)))

    return Leftovers(key, condition, remove)


def _holds(owned: Owned, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(owned.owner == players.c.id, *conditions)


def _dismiss_guests(connection: Connection, ids: Sequence[str]) -> None:
    announce(connection, ids)
    for owned, player_id in product(_PRIVATE, ids):
        owned.erase(connection, player_id)


def _remove_guests(connection: Connection, ids: Sequence[str]) -> None:
    _dismiss_guests(connection, ids)
    connection.execute(delete(players).where(players.c.id.in_(ids)))

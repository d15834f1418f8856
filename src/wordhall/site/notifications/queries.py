"""Subscriptions, and the games and reminders of which their players have yet to be told."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import delete, exists, or_, select, update

from wordhall.db.bulk import insert_new, upsert
from wordhall.site.accounts.tables import players
from wordhall.site.common import Tx
from wordhall.site.notifications.tables import push_keys, push_subscriptions, reminders
from wordhall.site.play.tables import IS_LATEST_COMMIT, commits, games, seats

_MOST_BROWSERS, _AT_ONCE = 10, 100


@dataclass(frozen=True)
class Wait:
    """A game that waits for a player: for their move, or for them to accept a challenge."""

    game_id: str
    player_id: str
    other: str
    is_challenge: bool


@dataclass(frozen=True)
class Subscription:
    """A browser's own description of itself, and the titles to show, in its player's language.

    `site` is the host name by which the push service knows who posts.
    """

    endpoint: str
    p256dh: str
    auth: str
    site: str
    turn: str
    challenge: str


@dataclass(frozen=True)
class Reminder:
    """`hour` is in its player's time zone, and `title` in their language."""

    player_id: str
    hour: int | None
    title: str
    next_at: float | None


def reminder_of(tx: Tx, player_id: str) -> Reminder | None:
    row = tx.first(select(reminders).filter_by(player_id=player_id))
    return Reminder(*row) if row else None


def keep_reminder(tx: Tx, reminder: Reminder) -> None:
    upsert(tx, reminders, [asdict(reminder)], replacing=("hour", "title", "next_at"))


def due_reminders(tx: Tx) -> list[Reminder]:
    query = select(reminders).where(reminders.c.next_at <= tx.now).limit(_AT_ONCE)
    return [Reminder(*row) for row in tx.rows(query)]


def claim_reminder(tx: Tx, reminder: Reminder, next_at: float | None) -> bool:
    """False if another process was quicker."""
    untold = update(reminders).filter_by(player_id=reminder.player_id, next_at=reminder.next_at)
    return bool(tx.execute(untold.values(next_at=next_at)).rowcount)


def private_key(tx: Tx, make: Callable[[], str]) -> str:
    """It is made when it is first needed."""
    while (found := tx.scalar(select(push_keys.c.private_key))) is None:
        insert_new(tx, push_keys, {"number": 1, "private_key": make()})
    return str(found)


def add_subscription(tx: Tx, player_id: str, browser: Subscription) -> None:
    """The player's oldest browsers make way."""
    table, details = push_subscriptions, json.dumps(asdict(browser))
    row = {"player_id": player_id, "details": details, "created_at": tx.now}
    upsert(tx, table, [row | {"endpoint": browser.endpoint}], tuple(row))
    own = select(table.c.endpoint).filter_by(player_id=player_id)
    kept = tx.scalars(own.order_by(table.c.created_at.desc()))
    tx.execute(delete(table).where(table.c.endpoint.in_(kept[_MOST_BROWSERS:])))


def remove_subscription(tx: Tx, player_id: str, endpoint: str) -> None:
    tx.execute(delete(push_subscriptions).filter_by(player_id=player_id, endpoint=endpoint))


def remove_subscriptions(tx: Tx, ids: Sequence[str]) -> None:
    tx.execute(delete(push_subscriptions).where(push_subscriptions.c.player_id.in_(ids)))


def subscriptions(tx: Tx, player_id: str) -> list[Subscription]:
    query = select(push_subscriptions.c.details).filter_by(player_id=player_id)
    return [Subscription(**json.loads(each)) for each in tx.scalars(query)]


def claim_waits(tx: Tx, moved_before: float) -> list[Wait]:
    """Each is given once, to one process. A turn must have waited a while."""
    other = seats.alias()
    opponent = (
        select(players.c.name)
        .join_from(other, players)
        .where(other.c.game == seats.c.game, other.c.player_id != seats.c.player_id)
        .order_by(other.c.reserved, other.c.seat)
        .limit(1)
        .scalar_subquery()
    )
    is_fresh = exists().where(IS_LATEST_COMMIT, commits.c.at > moved_before)
    is_turn = (seats.c.seat == games.c.turn) & (games.c.version > 0) & ~is_fresh
    is_new = seats.c.told_at.is_(None) | (~seats.c.reserved & (seats.c.told_at < games.c.version))
    query = (
        select(games.c.id, seats.c.player_id, opponent, seats.c.reserved)
        .add_columns(seats.c.game, seats.c.seat, seats.c.told_at, games.c.version)
        .join_from(seats, games)
        .where(seats.c.player_id.in_(select(push_subscriptions.c.player_id)))
        .where(seats.c.outcome.is_(None), or_(seats.c.reserved, is_turn), is_new)
        .where(opponent.is_not(None))
    )
    rows = tx.rows(query.limit(_AT_ONCE))
    # Each by itself, so that no claim holds one game's seat while it waits for another's.
    return [Wait(*row[:4]) for row in rows if tx.separately(_claim, *row[4:])]


def _claim(tx: Tx, game: int, seat: int, told_at: int | None, version: int) -> bool:
    untold = update(seats).filter_by(game=game, seat=seat, told_at=told_at)
    return bool(tx.execute(untold.values(told_at=version)).rowcount)

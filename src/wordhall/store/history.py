"""Lists of games. A page walks an index from its cursor, so its cost ignores the table's size."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Row, Select, func, select

from wordhall.games.interface import Result
from wordhall.store.database import Store
from wordhall.store.schema import blocks, games, players, seats

RESULT = seats.c["outcome", "summary", "score", "target", "best_word", "best_points"]

_NAMED = 4  # of a crowd

Outcome = Literal["won", "lost", "tied", "finished", "playing"]


@dataclass(frozen=True)
class GameFilter:
    player_id: str | None = None
    kind: str | None = None
    outcome: Outcome | None = None
    to_move: bool = False
    challenged: bool = False
    with_others: bool = False


@dataclass(frozen=True)
class GameSummary:
    """`result` is null until the end. It is the listed player's, or else the first person's.

    `bots` has an entry for each of the `players`: the bot that it is, or null.
    """

    id: str
    kind: str
    version: int
    over: bool
    created_at: float
    practice: bool
    players: list[str]
    bots: list[str | None]
    result: Result | None
    shared_deal: str | None


@dataclass(frozen=True)
class ScoredWord:
    game: str
    kind: str
    word: str
    points: int
    deal: str


def result_of(row: Row[Any]) -> Result | None:
    return Result(*row[-len(RESULT) :]) if row.outcome else None


def result_columns(result: Result) -> dict[str, Any]:
    """The summary is packed here, as a bulk update on PostgreSQL passes its column's type by."""
    columns = {each.name: getattr(result, each.name) for each in RESULT}
    return columns | {"summary": result.summary.stored()}


class HistoryStore(Store):
    def page(self, wanted: GameFilter, before: str | None, limit: int) -> list[GameSummary]:
        """Newest first, starting after the game whose id is `before`."""
        query = _matching(wanted).order_by(seats.c.game.desc()).limit(limit)
        if before is not None:
            cursor = games.alias()
            start = select(cursor.c.number).where(cursor.c.id == before).scalar_subquery()
            query = query.where(seats.c.game < start)
        shown = func.coalesce(players.c.name, seats.c.bot + " bot")
        seated = select(seats.c.game, shown, seats.c.bot)
        seated = seated.select_from(seats.outerjoin(players)).order_by(seats.c.game, seats.c.seat)
        names: dict[int, list[str]] = defaultdict(list)
        bots: dict[int, list[str | None]] = defaultdict(list)
        with self._database.read() as connection:
            rows = connection.execute(query).all()
            numbers = [row.number for row in rows]
            for number, name, bot in connection.execute(
                seated.where(seats.c.game.in_(numbers), seats.c.seat < _NAMED)
            ):
                names[number] += [name] if name else []
                bots[number] += [bot] if name else []
        return [_summary(row, names[row.number], bots[row.number]) for row in rows]

    def best_words(self, player_id: str, limit: int) -> list[ScoredWord]:
        query = (
            select(games.c.id, games.c.kind, seats.c.best_word, seats.c.best_points, games.c.deal)
            .join_from(seats, games)
            .where(
                seats.c.player_id == player_id, seats.c.best_word.is_not(None), ~games.c.practice
            )
            .order_by(seats.c.best_points.desc(), seats.c.game)
        )
        with self._database.read() as connection:
            return [ScoredWord(*row) for row in connection.execute(query.limit(limit))]


def _matching(wanted: GameFilter) -> Select[Any]:
    """One row for each game: the first of its seats that is the player's, or is no bot's."""

    def counts(seat: Any) -> Any:
        return seat.c.player_id == wanted.player_id if wanted.player_id else seat.c.bot.is_(None)

    other = seats.alias()
    beside = select(other).where(other.c.game == seats.c.game)
    earlier = beside.where(other.c.seat < seats.c.seat)
    columns = games.c["number", "id", "kind", "version", "finished", "created_at", "practice"]
    query = select(*columns, games.c.shared_deal, *RESULT).join_from(seats, games)
    if wanted.with_others:
        is_anothers = other.c.player_id.is_distinct_from(wanted.player_id) & other.c.bot.is_(None)
        query = query.where(beside.where(is_anothers).exists())
    if wanted.challenged:
        refused = select(blocks.c.blocked).filter_by(player_id=wanted.player_id)
        query = query.where(~beside.where(other.c.player_id.in_(refused)).exists())
        return query.where(counts(seats), seats.c.outcome.is_(None), seats.c.reserved)
    if wanted.to_move:
        return query.where(counts(seats), seats.c.outcome.is_(None), seats.c.seat == games.c.turn)
    query = query.where(counts(seats), ~earlier.where(counts(other)).exists())
    if wanted.kind:
        query = query.where(games.c.kind == wanted.kind)
    if wanted.outcome:
        query = query.where(
            seats.c.outcome == (None if wanted.outcome == "playing" else wanted.outcome)
        )
    return query


def _summary(row: Row[Any], names: list[str], bots: list[str | None]) -> GameSummary:
    facts = row.id, row.kind, row.version, row.finished, row.created_at, row.practice
    return GameSummary(*facts, names, bots, result_of(row), row.shared_deal)

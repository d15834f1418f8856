"""Puzzles, who has tried which, and the ratings of both."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Select,
    Table,
    Text,
    exc,
    exists,
    func,
    insert,
    select,
    update,
)

from wordhall.store.bulk import upsert
from wordhall.store.database import Store
from wordhall.store.schema import metadata, players

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_id", ForeignKey("players.id"), index=True),
    Column("word_list", Text, nullable=False, index=True),
    Column("common", Boolean, nullable=False),
    Column("day", Text, unique=True),
    Column("content", Text, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
)

solvers = Table(
    "solvers",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
)

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

_RATING = ("rating", "deviation", "volatility")


@dataclass(frozen=True)
class Rating:
    rating: float
    deviation: float
    volatility: float


@dataclass(frozen=True)
class PuzzleRow:
    """One with an owner is a mistake of theirs, and one with a `day` is that day's."""

    id: str
    owner_id: str | None
    word_list: str
    common: bool
    day: str | None
    content: str
    rating: Rating


Rate = Callable[[Rating | None, Rating], tuple[Rating, Rating]]
"""From a solver's rating, if they have one, and a puzzle's, to both after a try."""


class PuzzleStore(Store):
    def add(self, rows: Sequence[PuzzleRow]) -> None:
        """Those that are not there yet."""
        for row in rows:
            with suppress(exc.IntegrityError), self._database.write() as connection:
                connection.execute(insert(puzzles), vars(row) | vars(row.rating))

    def find(self, **columns: str) -> PuzzleRow | None:
        return self._first(select(puzzles).filter_by(**columns))

    def nearest(
        self, player_id: str, rating: float, reach: float, skip: Sequence[str], **columns: object
    ) -> PuzzleRow | None:
        """Of those that the player has not tried."""
        is_tried = exists().where(
            puzzle_tries.c.player_id == player_id, puzzle_tries.c.puzzle == puzzles.c.id
        )
        distance = func.abs(puzzles.c.rating - rating)
        query = select(puzzles).filter_by(**columns).where(~is_tried, distance <= reach)
        return self._first(query.where(puzzles.c.id.not_in(skip)).order_by(distance, puzzles.c.id))

    def tried_of_own(self, player_id: str) -> set[str]:
        """The ids of the player's own mistakes that they have tried."""
        own = select(puzzles.c.id).filter_by(owner_id=player_id)
        query = select(puzzle_tries.c.puzzle).filter_by(player_id=player_id)
        with self._database.read() as connection:
            return set(connection.scalars(query.where(puzzle_tries.c.puzzle.in_(own))))

    def rating_of(self, player_id: str) -> Rating | None:
        with self._database.read() as connection:
            return _rating(connection, solvers, player_id=player_id)

    def outcome(self, player_id: str, puzzle_id: str) -> bool | None:
        query = select(puzzle_tries.c.solved).filter_by(player_id=player_id, puzzle=puzzle_id)
        with self._database.read() as connection:
            solved: bool | None = connection.scalar(query)
        return solved

    def add_try(self, player_id: str, puzzle_id: str, solved: bool, at: float, rate: Rate) -> None:
        """Only the first counts."""
        tried = {"player_id": player_id, "puzzle": puzzle_id, "solved": solved, "at": at}
        with suppress(exc.IntegrityError), self._database.write() as connection:
            connection.execute(select(players.c.id).filter_by(id=player_id).with_for_update())
            connection.execute(insert(puzzle_tries), tried)
            connection.execute(select(puzzles.c.id).filter_by(id=puzzle_id).with_for_update())
            if before := _rating(connection, puzzles, id=puzzle_id):
                own, its = rate(_rating(connection, solvers, player_id=player_id), before)
                connection.execute(update(puzzles).filter_by(id=puzzle_id), vars(its))
                upsert(connection, solvers, [{"player_id": player_id, **vars(own)}], _RATING)

    def _first(self, query: Select[Any]) -> PuzzleRow | None:
        with self._database.read() as connection:
            row = connection.execute(query.limit(1)).first()
        if row is None:
            return None
        facts = row._asdict()
        rating = Rating(*map(facts.pop, _RATING))
        return PuzzleRow(**facts, rating=rating)


def _rating(connection: Connection, table: Table, **key: str) -> Rating | None:
    row = connection.execute(select(*table.c[_RATING]).filter_by(**key)).first()
    return Rating(*row) if row else None

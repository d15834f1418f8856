"""Stored puzzles, tries and ratings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, exists, func, select, update

from wordhall.db.bulk import insert_new, upsert
from wordhall.db.transaction import AnyRow
from wordhall.site.accounts.queries import lock_player
from wordhall.site.common import Tx
from wordhall.site.puzzles.tables import puzzle_tries, puzzles, solvers
from wordhall.tournaments.glicko import UNRATED, Rating, rated

_RATING = ("rating", "deviation", "volatility")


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


def add_puzzle(tx: Tx, row: PuzzleRow) -> None:
    """Unless it is there, or its day has one."""
    insert_new(tx, puzzles, vars(row) | vars(row.rating))


def find_puzzle(tx: Tx, /, **columns: str) -> PuzzleRow | None:
    return _first(tx, select(puzzles).filter_by(**columns))


def nearest_puzzle(
    tx: Tx, player_id: str, rating: float, reach: float, skip: Sequence[str], **columns: object
) -> PuzzleRow | None:
    """Of those that the player has not tried."""
    is_tried = exists().where(
        puzzle_tries.c.player_id == player_id, puzzle_tries.c.puzzle == puzzles.c.id
    )
    distance = func.abs(puzzles.c.rating - rating)
    query = select(puzzles).filter_by(**columns).where(~is_tried, distance <= reach)
    return _first(tx, query.where(puzzles.c.id.not_in(skip)).order_by(distance, puzzles.c.id))


def tried_mistakes(tx: Tx, player_id: str) -> set[str]:
    own = select(puzzles.c.id).filter_by(owner_id=player_id)
    query = select(puzzle_tries.c.puzzle).filter_by(player_id=player_id)
    return set(tx.scalars(query.where(puzzle_tries.c.puzzle.in_(own))))


def solver_rating(tx: Tx, player_id: str) -> Rating:
    row = tx.first(select(*solvers.c[_RATING]).filter_by(player_id=player_id))
    return Rating(*row) if row else UNRATED


def first_try(tx: Tx, player_id: str, puzzle_id: str) -> bool | None:
    solved: bool | None = tx.scalar(
        select(puzzle_tries.c.solved).filter_by(player_id=player_id, puzzle=puzzle_id)
    )
    return solved


def daily_tries(tx: Tx, player_id: str) -> Sequence[AnyRow]:
    """The `day` and `id` of each day's puzzle that they have tried, with `solved` and `late`."""
    query = select(*puzzles.c["day", "id"], *puzzle_tries.c["solved", "late"])
    query = query.join_from(puzzle_tries, puzzles, puzzles.c.id == puzzle_tries.c.puzzle)
    return tx.rows(query.where(puzzle_tries.c.player_id == player_id, puzzles.c.day.is_not(None)))


def add_try(tx: Tx, player_id: str, puzzle_id: str, solved: bool, late: bool = False) -> None:
    """Only the first counts. It changes the ratings of both."""
    lock_player(tx, player_id)
    tried = {
        "player_id": player_id,
        "puzzle": puzzle_id,
        "solved": solved,
        "at": tx.now,
        "late": late,
    }
    if insert_new(tx, puzzle_tries, tried):
        for row in tx.lock(select(*puzzles.c[_RATING]).filter_by(id=puzzle_id)):
            own, its = solver_rating(tx, player_id), Rating(*row)
            tx.execute(
                update(puzzles).filter_by(id=puzzle_id), vars(rated(its, [(own, not solved)]))
            )
            upsert(
                tx,
                solvers,
                [{"player_id": player_id, **vars(rated(own, [(its, solved)]))}],
                _RATING,
            )


def _first(tx: Tx, query: Select[Any]) -> PuzzleRow | None:
    if (row := tx.first(query.limit(1))) is None:
        return None
    facts = row._asdict()
    rating = Rating(*map(facts.pop, _RATING))
    return PuzzleRow(**facts, rating=rating)

"""Each pupil's attempt at an assignment: how far it has got, and the games played for it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

from sqlalchemy import BigInteger, Text, bindparam, cast, func, select

from wordhall.db.bulk import given, is_given, packed, unpacked, upsert
from wordhall.db.transaction import AnyRow
from wordhall.messages import Message
from wordhall.site.classes.tables import assignments, attempts
from wordhall.site.common import Tx
from wordhall.site.play.tables import games, seats


@dataclass(frozen=True)
class Attempt:
    """`out_of` counts a test's questions, or the words met in a race. `summary` is a result."""

    player_id: str
    game_id: str | None = None
    done_at: float | None = None
    summary: Message | None = None
    learned: int | None = 0
    out_of: int | None = None
    tries: int = 1
    first_score: int | None = None
    bettered_at: float | None = None

    @property
    def progress(self) -> "Progress":
        done_at = self.done_at and (self.bettered_at or self.done_at)
        return Progress(self.learned, self.out_of, self.first_score, done_at)


class Progress(NamedTuple):
    """As much of an attempt as a markbook shows. `done_at` is that of the best try."""

    learned: int | None
    out_of: int | None
    first_score: int | None
    done_at: float | None


_ATTEMPT = tuple(field.name for field in fields(Attempt))
_PLAYER = bindparam("player", type_=Text)
_BY_PLAYER = select(*attempts.c["assignment", "done_at"], assignments.c.class_id)
_BY_PLAYER = _BY_PLAYER.join_from(attempts, assignments).where(attempts.c.player_id == _PLAYER)
_LEARNED = select(*attempts.c["assignment", "learned"]).filter_by(player_id=_PLAYER)
_LEARNED = _LEARNED.where(is_given(attempts.c.assignment))


def attempts_at(
    tx: Tx, assignment_id: str, by: Collection[str] | None = None
) -> dict[str, Attempt]:
    query = select(*attempts.c[_ATTEMPT]).filter_by(assignment=assignment_id)
    query = query if by is None else query.where(is_given(attempts.c.player_id))
    return {row.player_id: Attempt(*row) for row in tx.rows(query, given(by or ()))}


def attempt_at(tx: Tx, assignment_id: str, player_id: str) -> Attempt | None:
    return attempts_at(tx, assignment_id, [player_id]).get(player_id)


def progress_in(tx: Tx, assignment_ids: Collection[str]) -> dict[tuple[str, str], Progress]:
    """By assignment and pupil."""
    query = select(*attempts.c["assignment", "player_id", "learned", "out_of", "first_score"])
    done_at = func.coalesce(attempts.c.bettered_at, attempts.c.done_at)
    query = query.add_columns(cast(done_at * 1000, BigInteger).label("milliseconds"))
    rows = unpacked(tx, packed(query.where(is_given(attempts.c.assignment))), given(assignment_ids))
    return {
        (key, pupil_id): Progress(learned, out_of, first, done and done / 1000)
        for key, pupil_id, learned, out_of, first, done in rows
    }


def attempts_of(tx: Tx, player_id: str, assignment_ids: Collection[str]) -> dict[str, Attempt]:
    """By assignment."""
    query = select(attempts.c.assignment, *attempts.c[_ATTEMPT]).filter_by(player_id=player_id)
    rows = tx.rows(query.where(is_given(attempts.c.assignment)), given(assignment_ids))
    return {row[0]: Attempt(*row[1:]) for row in rows}


def keep_attempts(tx: Tx, assignment_id: str, begun: Sequence[Attempt]) -> None:
    # A bulk write on PostgreSQL passes the summary's type by.
    rows = [
        vars(it) | {"assignment": assignment_id, "summary": it.summary and it.summary.stored()}
        for it in begun
    ]
    upsert(tx, attempts, rows, replacing=_ATTEMPT[1:])
    tx.touch(*(each.player_id for each in begun if each.done_at is not None))


def attempts_by(tx: Tx, player_id: str) -> dict[str, AnyRow]:
    """By assignment, its `class_id` and their `done_at`."""
    return {row.assignment: row for row in tx.rows(_BY_PLAYER, {"player": player_id})}


def learned_by(tx: Tx, player_id: str, assignment_ids: Collection[str]) -> dict[str, int]:
    values = {"player": player_id, **given(assignment_ids)}
    return {key: count or 0 for key, count in (tx.rows(_LEARNED, values) if assignment_ids else ())}


def add_learned(tx: Tx, gains: Mapping[tuple[str, str], int]) -> None:
    """By assignment and pupil. It begins any attempt that has not begun."""
    rows = [{"assignment": key, "player_id": by, "learned": n} for (key, by), n in gains.items()]
    upsert(tx, attempts, rows, adding=("learned",))


def game_for(tx: Tx, assignment_id: str, player_id: str) -> str | None:
    """The id of a pupil's latest game, if they have begun it and it is still there."""
    query = select(attempts.c.game_id).filter_by(assignment=assignment_id, player_id=player_id)
    game_id: str | None = tx.scalar(query.join(games, games.c.id == attempts.c.game_id))
    return game_id


def games_in(tx: Tx, assignment_ids: Collection[str], player_id: str | None = None) -> list[int]:
    """The numbers of the games that were played for them alone. A round is its players' too."""
    query = select(games.c.number).where(is_given(games.c.assignment))
    if player_id:
        query = query.join(seats).where(seats.c.player_id == player_id)
    return tx.scalars(query.where(games.c.assignment.is_not(None)), given(assignment_ids))


def games_by(tx: Tx, assignment_id: str, player_id: str) -> list[str]:
    """The ids of a pupil's, the oldest first."""
    query = select(games.c.id).filter_by(assignment=assignment_id).join(seats)
    return tx.scalars(query.filter_by(player_id=player_id).order_by(games.c.number))


def games_in_play(tx: Tx, assignment_id: str) -> Sequence[AnyRow]:
    """The number and id of each that a pupil has begun for it alone."""
    played = select(attempts.c.game_id).filter_by(assignment=assignment_id)
    query = select(*games.c["number", "id"]).filter_by(assignment=assignment_id, finished=False)
    return tx.rows(query.where(games.c.id.in_(played)))


def hosted_games(tx: Tx, host_id: str) -> Sequence[AnyRow]:
    """The number and id of each live game that is in play."""
    query = select(*games.c["number", "id"]).where(games.c.join_code.is_not(None)).join(seats)
    return tx.rows(query.filter_by(player_id=host_id, seat=0, outcome=None))


def classes_in_game(tx: Tx, game_id: str, player_ids: Collection[str]) -> Sequence[AnyRow]:
    """The class and id of each of these players who is in a report of the game."""
    query = select(assignments.c.class_id, attempts.c.player_id).join(attempts)
    query = query.where(attempts.c.game_id == game_id, is_given(attempts.c.player_id))
    return tx.rows(query, given(player_ids))


def unrecorded_games(tx: Tx) -> list[str]:
    query = select(games.c.id).join(attempts, games.c.id == attempts.c.game_id)
    return tx.scalars(query.where(attempts.c.learned.is_(None)))


def has_work(tx: Tx, class_id: str, player_id: str) -> bool:
    query = select(attempts.c.assignment).filter_by(player_id=player_id).join(assignments)
    return tx.first(query.filter_by(class_id=class_id).limit(1)) is not None

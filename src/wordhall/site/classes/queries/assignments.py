"""Assignments, and pupils' games for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import insert, select

from wordhall.db.bulk import upsert
from wordhall.db.deletion import delete_rows
from wordhall.db.tables import Condition
from wordhall.games.protocols import Mark
from wordhall.messages import Message
from wordhall.site.classes.queries.members import Role, classes_with
from wordhall.site.classes.tables import assignments, attempts, members
from wordhall.site.common import Tx, new_id
from wordhall.site.play.tables import games

Goal = Literal["learn", "test", "play", "round"]


@dataclass(frozen=True)
class Terms:
    """`items` are ids. `game` is the kind to play. A `round` was played in class.

    `seconds` is a timer for each question or move, and `effects` counts Memory's effect cards.
    """

    title: str
    deck: str
    items: tuple[str, ...]
    goal: Goal = "learn"
    game: str = "memory"
    due: float | None = None
    seconds: int | None = None
    effects: int = 0


@dataclass(frozen=True)
class AssignmentRow:
    id: str
    class_id: str
    created_at: float
    terms: Terms


@dataclass(frozen=True)
class Attempt:
    player_id: str
    game_id: str
    done_at: float | None = None
    summary: Message | None = None
    marks: Sequence[Mark] = ()


_TERMS, _MARKS = TypeAdapter(Terms), TypeAdapter(list[Mark])


def insert_assignment(tx: Tx, class_id: str, terms: Terms, at: float) -> AssignmentRow:
    row = AssignmentRow(new_id(), class_id, at, terms)
    stored = {"id": row.id, "class_id": class_id, "created_at": at}
    tx.execute(insert(assignments), stored | {"task": _TERMS.dump_json(terms).decode()})
    return row


def remove_assignment(tx: Tx, assignment_id: str) -> None:
    delete_rows(tx, assignments, assignments.c.id == assignment_id)


def lock_assignment(tx: Tx, assignment_id: str) -> None:
    tx.lock(select(assignments.c.id).filter_by(id=assignment_id))


def assignments_in(tx: Tx, class_id: str) -> list[AssignmentRow]:
    """The newest first."""
    return _read(tx, assignments.c.class_id == class_id)


def assignments_for(
    tx: Tx, player_id: str, role: Role, deck: str | None = None
) -> list[AssignmentRow]:
    """Those of a player's open classes, the newest first."""
    which: Condition = assignments.c.class_id.in_(classes_with(player_id, role))
    if deck is not None:
        which &= assignments.c.task.contains(deck, autoescape=True)
    return [each for each in _read(tx, which) if deck in (None, each.terms.deck)]


def is_set_by(tx: Tx, assignment_id: str, teacher_id: str) -> bool:
    taught = assignments.c.class_id.in_(classes_with(teacher_id, "teacher", archived_too=True))
    return bool(_read(tx, taught & (assignments.c.id == assignment_id)))


def attempts_at(tx: Tx, assignment_id: str, player_id: str | None = None) -> dict[str, Attempt]:
    query = select(*attempts.c["player_id", "game_id", "done_at", "summary", "marks"])
    query = query.filter_by(assignment=assignment_id)
    rows = tx.rows(query.filter_by(player_id=player_id) if player_id else query)
    return {
        a: Attempt(a, b, c, d, _MARKS.validate_json(marks or "[]")) for a, b, c, d, marks in rows
    }


def game_for(tx: Tx, assignment_id: str, player_id: str) -> str | None:
    """The id of a pupil's one game, if they have begun it and it is still there."""
    query = select(attempts.c.game_id).filter_by(assignment=assignment_id, player_id=player_id)
    game_id: str | None = tx.scalar(query.join(games, games.c.id == attempts.c.game_id))
    return game_id


def games_in(tx: Tx, class_id: str) -> list[int]:
    """The numbers of the games that were played for a class's assignments."""
    played = select(attempts.c.game_id).join(assignments).filter_by(class_id=class_id)
    return tx.scalars(select(games.c.number).where(games.c.id.in_(played)))


def keep_attempts(tx: Tx, assignment_id: str, done: Sequence[Attempt]) -> None:
    """Only of those who are in the class, and only if the assignment is still there."""
    in_class = select(members.c.player_id).join(
        assignments, members.c.class_id == assignments.c.class_id
    )
    pupils = set(tx.scalars(in_class.where(assignments.c.id == assignment_id)))
    rows = [
        vars(it) | {"assignment": assignment_id, "marks": _MARKS.dump_json([*it.marks]).decode()}
        for it in done
        if it.player_id in pupils
    ]
    upsert(tx, attempts, rows, replacing=("game_id", "done_at", "summary", "marks"))


def _read(tx: Tx, which: Condition) -> list[AssignmentRow]:
    rows = tx.rows(select(assignments).where(which).order_by(assignments.c.created_at.desc()))
    return [AssignmentRow(a, b, c, _TERMS.validate_json(terms)) for a, b, c, terms in rows]

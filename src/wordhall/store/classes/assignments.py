"""Assignments, and pupils' games for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, insert, select

from wordhall.games.interface import Mark
from wordhall.messages import Message
from wordhall.store.bulk import upsert
from wordhall.store.classes.classes import Role
from wordhall.store.classes.tables import assignments, attempts, classes, members
from wordhall.store.database import Store
from wordhall.store.games import remove_games
from wordhall.store.schema import games

Goal = Literal["learn", "test", "play", "round"]


@dataclass(frozen=True)
class Task:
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
class Assignment:
    id: str
    class_id: str
    created_at: float
    task: Task


@dataclass(frozen=True)
class Attempt:
    player_id: str
    game_id: str
    done_at: float | None = None
    summary: Message | None = None
    marks: Sequence[Mark] = ()


_TASK, _MARKS = TypeAdapter(Task), TypeAdapter(list[Mark])


class AssignmentStore(Store):
    def add(self, assignment: Assignment) -> None:
        with self._database.write() as connection:
            add_assignment(connection, assignment)

    def remove(self, assignment_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(attempts).filter_by(assignment=assignment_id))
            connection.execute(delete(assignments).filter_by(id=assignment_id))

    def of_class(self, class_id: str) -> list[Assignment]:
        """The newest first."""
        return self._assignments(assignments.c.class_id == class_id)

    def for_pupil(self, player_id: str) -> list[Assignment]:
        return self._assignments(_in_classes(player_id, "pupil"))

    def on_deck(self, player_id: str, role: Role, deck: str) -> list[Assignment]:
        names_it = assignments.c.task.contains(deck, autoescape=True)
        found = self._assignments(_in_classes(player_id, role) & names_it)
        return [each for each in found if each.task.deck == deck]

    def is_taught_by(self, assignment_id: str, player_id: str) -> bool:
        taught = select(members.c.class_id).filter_by(player_id=player_id, role="teacher")
        is_it = assignments.c.id == assignment_id
        return bool(self._assignments(is_it & assignments.c.class_id.in_(taught)))

    def attempts(self, assignment_id: str, player_id: str | None = None) -> list[Attempt]:
        query = select(*attempts.c["player_id", "game_id", "done_at", "summary", "marks"])
        query = query.filter_by(assignment=assignment_id)
        with self._database.read() as connection:
            rows = connection.execute(query.filter_by(player_id=player_id) if player_id else query)
            return [
                Attempt(a, b, c, d, _MARKS.validate_json(marks or "[]"))
                for a, b, c, d, marks in rows
            ]

    def begin(self, assignment_id: str, attempt: Attempt) -> str:
        """The id of the pupil's one game. Of two begun at once, the later is deleted."""
        own = select(attempts.c.game_id).join(games, games.c.id == attempts.c.game_id)
        own = own.where(
            attempts.c.assignment == assignment_id, attempts.c.player_id == attempt.player_id
        )
        with self._database.write() as connection:
            connection.execute(
                select(assignments.c.id).filter_by(id=assignment_id).with_for_update()
            )
            kept: str = connection.scalar(own) or attempt.game_id
            if kept == attempt.game_id:
                save_attempts(connection, assignment_id, [attempt])
            else:
                later = select(games.c.number).filter_by(id=attempt.game_id)
                remove_games(connection, connection.scalars(later).all())
        return kept

    def _assignments(self, which: ColumnElement[bool]) -> list[Assignment]:
        query = select(assignments).where(which).order_by(assignments.c.created_at.desc())
        with self._database.read() as connection:
            rows = connection.execute(query)
            return [Assignment(a, b, c, _TASK.validate_json(task)) for a, b, c, task in rows]


def _in_classes(player_id: str, role: Role) -> ColumnElement[bool]:
    joined = select(members.c.class_id).filter_by(player_id=player_id, role=role)
    return assignments.c.class_id.in_(joined.join(classes).where(~classes.c.archived))


def add_assignment(connection: Connection, assignment: Assignment) -> None:
    task = _TASK.dump_json(assignment.task).decode()
    connection.execute(insert(assignments), vars(assignment) | {"task": task})


def save_attempts(connection: Connection, assignment_id: str, done: Sequence[Attempt]) -> None:
    """Only of those who are in the class, and only if the assignment is still there."""
    of_its_class = select(members.c.player_id).join(
        assignments, members.c.class_id == assignments.c.class_id
    )
    pupils = set(connection.scalars(of_its_class.where(assignments.c.id == assignment_id)))
    rows = [
        vars(each)
        | {"assignment": assignment_id, "marks": _MARKS.dump_json([*each.marks]).decode()}
        for each in done
        if each.player_id in pupils
    ]
    upsert(connection, attempts, rows, replacing=("game_id", "done_at", "summary", "marks"))

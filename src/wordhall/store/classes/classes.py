"""Classes, and who is in them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, select, update

from wordhall.store.bulk import insert_all, upsert
from wordhall.store.classes.tables import assignments, attempts, classes, members
from wordhall.store.database import Conflict, Store
from wordhall.store.games import remove_games, touch_games
from wordhall.store.schema import games, players, seats

Role = Literal["teacher", "pupil", "waiting"]

MOST_PUPILS = 200


@dataclass(frozen=True)
class ClassRow:
    id: str
    title: str
    code: str
    archived: bool
    created_at: float


@dataclass(frozen=True)
class Member:
    """`id` is the player's. A teacher made the account of one who `has_card`."""

    id: str
    name: str
    role: Role
    untimed: bool = False
    has_card: bool = False


_CLASS = [classes.c[field.name] for field in fields(ClassRow)]
_MEMBER = (
    *members.c["player_id", "name", "role", "untimed"],
    members.c.login_hash.is_not(None) & players.c.pupil,
)


class ClassStore(Store):
    def add(self, row: ClassRow, teachers: Sequence[Member]) -> None:
        with self._database.write() as connection:
            connection.execute(insert(classes), vars(row))
            rows = [_columns(row.id, each, row.created_at) for each in teachers]
            insert_all(connection, members, rows)

    def change(self, class_id: str, columns: dict[str, Any]) -> None:
        with self._database.write() as connection:
            connection.execute(update(classes).filter_by(id=class_id), columns)

    def with_code(self, code: str) -> ClassRow | None:
        with self._database.read() as connection:
            row = connection.execute(select(*_CLASS).filter_by(code=code, archived=False)).first()
        return ClassRow(*row) if row else None

    def of_player(self, player_id: str) -> list[tuple[ClassRow, Member]]:
        query = select(*_CLASS, *_MEMBER).select_from(members.join(classes).join(players))
        query = query.where(members.c.player_id == player_id).order_by(classes.c.created_at)
        with self._database.read() as connection:
            rows = connection.execute(query)
            return [(ClassRow(*row[: len(_CLASS)]), Member(*row[len(_CLASS) :])) for row in rows]

    def members(self, class_id: str) -> list[Member]:
        query = select(*_MEMBER).join_from(members, players).where(members.c.class_id == class_id)
        with self._database.read() as connection:
            found = [Member(*row) for row in connection.execute(query)]
        return sorted(found, key=lambda each: each.name.casefold())

    def joining_times(self, class_id: str, player_ids: Sequence[str]) -> dict[str, float]:
        query = select(*members.c["player_id", "joined_at"]).filter_by(class_id=class_id)
        with self._database.read() as connection:
            rows = connection.execute(query.where(members.c.player_id.in_(player_ids)))
            return dict(rows.all())

    def pupils_of(self, teacher_id: str, player_ids: Sequence[str]) -> list[tuple[str, str, str]]:
        """The class, id and name of each of these players in each open class of the teacher's."""
        taught = select(members.c.class_id).filter_by(player_id=teacher_id, role="teacher")
        query = select(*members.c["class_id", "player_id", "name"]).join(classes)
        query = query.where(members.c.class_id.in_(taught), members.c.player_id.in_(player_ids))
        with self._database.read() as connection:
            rows = connection.execute(query.where(members.c.role == "pupil", ~classes.c.archived))
            return [(row[0], row[1], row[2]) for row in rows]

    def add_members(
        self,
        class_id: str,
        new: Sequence[Member],
        now: float,
        accounts: Sequence[dict[str, Any]] = (),
        hashes: Sequence[str] = (),
    ) -> None:
        """With the rows of any players that are new, and the hashes of their codes."""
        rows = [_columns(class_id, each, now) for each in new]
        for row, login_hash in zip(rows, hashes, strict=False):
            row["login_hash"] = login_hash
        pupils = select(func.count()).where(
            members.c.class_id == class_id, members.c.role != "teacher"
        )
        with self._database.write() as connection:
            connection.execute(select(classes.c.id).filter_by(id=class_id).with_for_update())
            insert_all(connection, players, accounts)
            upsert(connection, members, rows, replacing=("role",))
            if (connection.scalar(pupils) or 0) > MOST_PUPILS:
                raise Conflict(f"A class has at most {MOST_PUPILS} pupils.", code="class_full")

    def change_member(self, class_id: str, player_id: str, columns: dict[str, Any]) -> None:
        with self._database.write() as connection:
            connection.execute(
                update(members).filter_by(class_id=class_id, player_id=player_id), columns
            )

    def holder(self, login_hash: str) -> str | None:
        query = select(players.c.id).join(members).where(members.c.login_hash == login_hash)
        with self._database.read() as connection:
            return next(
                iter(connection.scalars(query.where(players.c.pupil, ~players.c.disabled))), None
            )

    def remove_member(self, class_id: str, member: Member) -> None:
        """With their work, and their name in its rounds. A pupil's account becomes a guest's."""
        its_work = attempts.c.assignment.in_(select(assignments.c.id).filter_by(class_id=class_id))
        done = its_work & (attempts.c.player_id == member.id)
        teachers = select(members.c.player_id).filter_by(class_id=class_id, role="teacher")
        host = seats.alias()
        hosted = select(host.c.game).where(host.c.seat == 0, host.c.player_id.in_(teachers))
        with self._database.write() as connection:
            forget_names(connection, member.id, seats.c.game.in_(hosted))
            connection.execute(delete(attempts).where(done))
            connection.execute(delete(members).filter_by(class_id=class_id, player_id=member.id))
            if member.has_card:
                connection.execute(update(players).filter_by(id=member.id), {"pupil": False})

    def remove_homework_games(self, class_id: str) -> None:
        its = select(assignments.c.id).filter_by(class_id=class_id)
        played = select(attempts.c.game_id).where(attempts.c.assignment.in_(its))
        with self._database.write() as connection:
            numbers = connection.scalars(select(games.c.number).where(games.c.id.in_(played))).all()
            remove_games(connection, numbers)

    def remove(self, class_id: str) -> None:
        """With its assignments."""
        its = select(assignments.c.id).filter_by(class_id=class_id)
        with self._database.write() as connection:
            connection.execute(delete(attempts).where(attempts.c.assignment.in_(its)))
            for table in (assignments, members):
                connection.execute(delete(table).filter_by(class_id=class_id))
            connection.execute(delete(classes).filter_by(id=class_id))


def forget_names(connection: Connection, player_id: str, *only: ColumnElement[bool]) -> None:
    named = and_(seats.c.player_id == player_id, seats.c.name.is_not(None), *only)
    touch_games(connection, games.c.number.in_(select(seats.c.game).where(named)))
    connection.execute(update(seats).where(named), {"name": None})


def _columns(class_id: str, member: Member, now: float) -> dict[str, Any]:
    facts = {"name": member.name, "role": member.role, "untimed": member.untimed}
    return {
        "class_id": class_id,
        "player_id": member.id,
        "joined_at": now,
        "login_hash": None,
        **facts,
    }

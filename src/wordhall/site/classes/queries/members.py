"""Classes, and who is in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal

from sqlalchemy import Select, delete, func, select

from wordhall.db.bulk import insert_all, update_all, upsert
from wordhall.db.deletion import delete_rows
from wordhall.db.transaction import AnyRow
from wordhall.refusals import Conflict
from wordhall.site.accounts.tables import players
from wordhall.site.classes.codes import read_code
from wordhall.site.classes.tables import assignments, attempts, classes, members
from wordhall.site.common import Tx, digest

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
class MemberRow:
    """`id` is the player's. A teacher made the account of one who `has_card`."""

    id: str
    name: str
    role: Role
    joined_at: float
    untimed: bool = False
    has_card: bool = False


_CLASS = [classes.c[field.name] for field in fields(ClassRow)]
_MEMBER = (
    *members.c["player_id", "name", "role", "joined_at", "untimed"],
    members.c.login_hash.is_not(None) & (players.c.kind == "pupil"),
)


def classes_with(player_id: str, *roles: Role, archived_too: bool = False) -> Select[Any]:
    """The ids of the classes in which a player has one of these roles."""
    own, its = members.alias(), classes.alias()
    query = select(own.c.class_id).where(own.c.player_id == player_id, own.c.role.in_(roles))
    return query if archived_too else query.join_from(own, its).where(~its.c.archived)


def memberships(tx: Tx, player_id: str) -> list[tuple[ClassRow, MemberRow]]:
    query = select(*_CLASS, *_MEMBER).select_from(members.join(classes).join(players))
    rows = tx.rows(query.where(members.c.player_id == player_id).order_by(classes.c.created_at))
    return [(ClassRow(*row[: len(_CLASS)]), MemberRow(*row[len(_CLASS) :])) for row in rows]


def members_of(tx: Tx, class_id: str, role: Role | None = None) -> list[MemberRow]:
    query = select(*_MEMBER).join_from(members, players).where(members.c.class_id == class_id)
    found = [MemberRow(*row) for row in tx.rows(query) if role in (None, row.role)]
    return sorted(found, key=lambda each: each.name.casefold())


def classmate_names(tx: Tx, player_id: str) -> dict[str, str]:
    roles: tuple[Role, ...] = "pupil", "teacher"
    query = select(members.c.player_id, func.min(members.c.name)).group_by(members.c.player_id)
    shared = members.c.class_id.in_(classes_with(player_id, *roles, archived_too=True))
    rows = tx.rows(query.where(shared, members.c.role.in_(roles)))
    return {other: name for other, name in rows if other != player_id}


def pupils_among(tx: Tx, teacher_id: str, ids: Sequence[str]) -> Sequence[AnyRow]:
    """The class, id and name of each of these players in each open class of the teacher's."""
    query = select(*members.c["class_id", "player_id", "name"]).filter_by(role="pupil")
    taught = members.c.class_id.in_(classes_with(teacher_id, "teacher"))
    return tx.rows(query.where(taught, members.c.player_id.in_(ids)))


def taught_only_by(tx: Tx, ids: Sequence[str]) -> list[str]:
    taught = select(members.c.class_id).filter_by(role="teacher").group_by(members.c.class_id)
    theirs = taught.where(members.c.player_id.in_(ids))
    shared = taught.where(
        members.c.player_id.not_in(ids), members.c.class_id.in_(theirs.correlate(None))
    )
    return tx.scalars(theirs.except_(shared))


def class_with_code(tx: Tx, code: str) -> str | None:
    class_id: str | None = tx.scalar(select(classes.c.id).filter_by(code=code, archived=False))
    return class_id


def holder_of_card(tx: Tx, login_code: str) -> str | None:
    query = select(players.c.id).filter_by(kind="pupil", disabled=False).join(members)
    player_id: str | None = tx.scalar(
        query.where(members.c.login_hash == digest(read_code(login_code)))
    )
    return player_id


def lock_class(tx: Tx, class_id: str) -> None:
    """Changes to one class's members take turns."""
    # A lock that still lets a round's report refer to the class, or the two could deadlock.
    if not tx.lock(select(classes.c.id).filter_by(id=class_id), key_share=True):
        raise Conflict("That has just been deleted. Try again.")


def insert_class(tx: Tx, row: ClassRow) -> None:
    insert_all(tx, classes, [vars(row)])


def update_class(tx: Tx, row: ClassRow) -> None:
    update_all(tx, classes, [vars(row)])


def remove_class(tx: Tx, class_id: str) -> None:
    delete_rows(tx, classes, classes.c.id == class_id)


def add_members(tx: Tx, class_id: str, new: Sequence[MemberRow]) -> None:
    """One who is there already takes the new role."""
    lock_class(tx, class_id)
    rows = [
        {
            "class_id": class_id,
            "player_id": it.id,
            "name": it.name,
            "role": it.role,
            "untimed": it.untimed,
            "joined_at": tx.now,
        }
        for it in new
    ]
    upsert(tx, members, rows, replacing=("role",))
    pupils = select(func.count()).where(members.c.class_id == class_id, members.c.role != "teacher")
    if tx.scalar(pupils) > MOST_PUPILS:
        raise Conflict("A class has at most {most} pupils.", code="class_full", most=MOST_PUPILS)


def change_members(tx: Tx, class_id: str, changes: Mapping[str, Mapping[str, Any]]) -> None:
    """The same columns of each, by the player's id."""
    update_all(
        tx, members, [{"class_id": class_id, "player_id": key, **it} for key, it in changes.items()]
    )


def remove_membership(tx: Tx, class_id: str, player_id: str) -> None:
    """With their attempts at its assignments."""
    its = attempts.c.assignment.in_(select(assignments.c.id).filter_by(class_id=class_id))
    tx.execute(delete(attempts).where(its, attempts.c.player_id == player_id))
    tx.execute(delete(members).filter_by(class_id=class_id, player_id=player_id))

"""Classes' own rows."""

from dataclasses import dataclass, fields

from sqlalchemy import select, update

from wordhall.db.bulk import insert_all
from wordhall.db.deletion import delete_rows
from wordhall.refusals import Conflict
from wordhall.site.classes.tables import classes
from wordhall.site.common import Tx


@dataclass(frozen=True)
class ClassRow:
    id: str
    title: str
    code: str
    archived: bool
    created_at: float
    deleted_at: float | None = None
    successor: str | None = None


CLASS = [classes.c[field.name] for field in fields(ClassRow)]


def class_with_code(tx: Tx, code: str) -> str | None:
    query = select(classes.c.id).filter_by(code=code, archived=False, deleted_at=None)
    class_id: str | None = tx.scalar(query)
    return class_id


def is_open(tx: Tx, class_id: str) -> bool:
    query = select(classes.c.id).filter_by(id=class_id, archived=False, deleted_at=None)
    return tx.first(query) is not None


def binned_classes(tx: Tx) -> list[ClassRow]:
    return [
        ClassRow(*it) for it in tx.rows(select(*CLASS).where(classes.c.deleted_at.is_not(None)))
    ]


def locked_class(tx: Tx, class_id: str) -> ClassRow | None:
    """Changes to one class take turns. It may be in the bin."""
    # A lock that still lets a round's report refer to the class, or the two could deadlock.
    rows = tx.lock(select(*CLASS).filter_by(id=class_id), key_share=True)
    return ClassRow(*rows[0]) if rows else None


def lock_class(tx: Tx, class_id: str) -> ClassRow:
    if (row := locked_class(tx, class_id)) is None or row.deleted_at is not None:
        raise Conflict("That has just been deleted. Try again.")
    return row


def lock_open_class(tx: Tx, class_id: str) -> ClassRow:
    if (row := lock_class(tx, class_id)).archived:
        raise Conflict(
            "{title:quoted} is archived. Reopen it first.", code="archived", title=row.title
        )
    return row


def insert_class(tx: Tx, row: ClassRow) -> None:
    insert_all(tx, classes, [vars(row)])


def update_class(tx: Tx, class_id: str, **columns: object) -> None:
    tx.execute(update(classes).filter_by(id=class_id).values(columns))
    tx.touch(class_id)


def remove_class(tx: Tx, class_id: str) -> None:
    delete_rows(tx, classes, classes.c.id == class_id)
    tx.touch(class_id)

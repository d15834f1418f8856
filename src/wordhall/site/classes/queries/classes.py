"""Classes' own rows."""

from dataclasses import dataclass

from wordhall.refusals import Conflict
from wordhall.site.classes.tables import classes
from wordhall.site.common import Tx
from wordhall.site.groups.queries import GroupRow, Groups


@dataclass(frozen=True)
class ClassRow(GroupRow):
    archived: bool = False
    successor: str | None = None


CLASSES = Groups(classes, ClassRow)


def is_open(tx: Tx, class_id: str) -> bool:
    return CLASSES.find(tx, id=class_id, archived=False) is not None


def lock_open_class(tx: Tx, class_id: str) -> ClassRow:
    if (row := CLASSES.lock(tx, class_id)).archived:
        raise Conflict(
            "{title:quoted} is archived. Reopen it first.", code="archived", title=row.title
        )
    return row

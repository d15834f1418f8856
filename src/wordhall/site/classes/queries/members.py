"""Who is in a class, who has been, and their login cards."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Select, bindparam, delete, exists, func, select, update

from wordhall.db.bulk import given, is_given, update_all, upsert
from wordhall.db.tables import Condition
from wordhall.db.transaction import AnyRow
from wordhall.refusals import Conflict
from wordhall.site.accounts.tables import players
from wordhall.site.classes.queries.classes import CLASSES, ClassRow
from wordhall.site.classes.tables import classes, login_cards, members
from wordhall.site.common import Tx, digest
from wordhall.site.common.players import name_order
from wordhall.site.groups.codes import read_code

Role = Literal["teacher", "invited", "pupil", "waiting", "left"]
"""One who is `invited` has been asked to teach. One who is `waiting` has asked to be a pupil."""

MOST_PUPILS = 200


@dataclass(frozen=True)
class MemberRow:
    """`id` is the player's. A teacher made the account of one who `has_card`."""

    id: str
    name: str
    role: Role
    joined_at: float
    untimed: bool = False
    has_card: bool = False
    is_owner: bool = False
    left_at: float | None = None
    deleted_at: float | None = None
    group_titles: str = ""

    @property
    def groups(self) -> list[str]:
        return self.group_titles.splitlines()


Membership = tuple[ClassRow, MemberRow]

_MEMBER = (
    *members.c["player_id", "name", "role", "joined_at", "untimed"],
    players.c.kind == "pupil",
    *members.c["is_owner", "left_at", "deleted_at", "group_titles"],
)
_IS_PUPIL = members.c.role.in_(("pupil", "waiting"))
_OWN, _ITS = members.alias(), classes.alias()
_OF_PUPIL = select(*members.c["class_id", "joined_at"])
_OF_PUPIL = _OF_PUPIL.filter_by(player_id=bindparam("player"), role="pupil")
_MEMBERSHIPS = select(*CLASSES.columns, *_MEMBER).select_from(members.join(classes).join(players))
_MEMBERSHIPS = _MEMBERSHIPS.order_by(classes.c.created_at, classes.c.id)
_EVER = _MEMBERSHIPS.where(members.c.player_id == bindparam("player"))
_CURRENT = _EVER.where(classes.c.deleted_at.is_(None), members.c.role != "left")
_CARD_HOLDERS = (
    select(login_cards.c.hash, players.c.id)
    .join_from(login_cards, players)
    .where(is_given(login_cards.c.hash), ~players.c.disabled, ~players.c.suspended)
)


def classes_of_pupil(tx: Tx, player_id: str) -> dict[str, float]:
    """By id, when the pupil joined each, even if it is archived or in the bin."""
    return {row.class_id: row.joined_at for row in tx.rows(_OF_PUPIL, {"player": player_id})}


def classes_with(player_id: str, *roles: Role, archived_too: bool = False) -> Select[Any]:
    """The ids of the classes in which a player has one of these roles."""
    own, its = _OWN, _ITS
    query = select(own.c.class_id).where(own.c.player_id == player_id, own.c.role.in_(roles))
    query = query.join_from(own, its).where(its.c.deleted_at.is_(None))
    return query if archived_too else query.where(~its.c.archived)


def memberships(tx: Tx, player_id: str) -> list[Membership]:
    return _memberships(tx.rows(_CURRENT, {"player": player_id}))


def is_in_class(tx: Tx, player_id: str) -> bool:
    """As a pupil."""
    return tx.first(classes_with(player_id, "pupil", "waiting")) is not None


def memberships_ever(tx: Tx, player_id: str) -> list[Membership]:
    """Also of classes that are in the bin, and those that the player has left."""
    return _memberships(tx.rows(_EVER, {"player": player_id}))


def binned_pupils(tx: Tx, teacher_id: str | None) -> list[Membership]:
    which: Condition = members.c.deleted_at.is_not(None)
    if teacher_id:
        which &= members.c.class_id.in_(classes_with(teacher_id, "teacher", archived_too=True))
    return _memberships(tx.rows(_MEMBERSHIPS.where(which)))


def members_of(tx: Tx, class_id: str, *roles: Role) -> list[MemberRow]:
    """By name. With no `roles`, those who have left too."""
    query = select(*_MEMBER).join_from(members, players).where(members.c.class_id == class_id)
    found = [MemberRow(*row) for row in tx.rows(query) if not roles or row.role in roles]
    return sorted(found, key=lambda each: name_order(each.name))


def find_member(tx: Tx, class_id: str, player_id: str) -> MemberRow | None:
    query = select(*_MEMBER).join_from(members, players).where(_is(class_id, player_id))
    return MemberRow(*row) if (row := tx.first(query)) else None


def classmate_names(tx: Tx, player_id: str) -> dict[str, str]:
    roles: tuple[Role, ...] = "pupil", "teacher"
    query = select(members.c.player_id, func.min(members.c.name)).group_by(members.c.player_id)
    shared = members.c.class_id.in_(classes_with(player_id, *roles, archived_too=True))
    rows = tx.rows(query.where(shared, members.c.role.in_(roles)))
    return {other: name for other, name in rows if other != player_id}


def pupils_of(tx: Tx, teacher_id: str, since: float | None = None) -> Sequence[AnyRow]:
    """The class, id, name and role of each pupil in each open class of the teacher's.

    They include those who have left `since` a time.
    """
    query = select(*members.c["class_id", "player_id", "name", "role"])
    is_pupil = members.c.role == "pupil"
    query = query.where(is_pupil if since is None else is_pupil | (members.c.left_at >= since))
    return tx.rows(query.where(members.c.class_id.in_(classes_with(teacher_id, "teacher"))))


def add_members(tx: Tx, class_id: str, new: Sequence[MemberRow]) -> None:
    """In a class that is locked. One who is there already takes the new role."""
    stored = "name", "role", "untimed", "is_owner", "joined_at", "group_titles"
    rows = [
        {"class_id": class_id, "player_id": it.id, **{name: getattr(it, name) for name in stored}}
        for it in new
    ]
    upsert(tx, members, rows, replacing=("role",))
    tx.touch(*(each.id for each in new))
    check_size(tx, class_id)


def check_size(tx: Tx, class_id: str) -> None:
    if (
        tx.scalar(select(func.count()).where(members.c.class_id == class_id, _IS_PUPIL))
        > MOST_PUPILS
    ):
        raise Conflict("A class has at most {most} pupils.", code="class_full", most=MOST_PUPILS)


def change_member(tx: Tx, class_id: str, player_id: str, **columns: object) -> None:
    tx.execute(update(members).where(_is(class_id, player_id)).values(columns))
    tx.touch(player_id)


def keep_groups(tx: Tx, class_id: str, groups: Mapping[str, Sequence[str]]) -> None:
    """By pupil, the titles of all theirs."""
    rows = [
        {"class_id": class_id, "player_id": key, "group_titles": "\n".join(titles)}
        for key, titles in groups.items()
    ]
    update_all(tx, members, rows)


def remove_membership(tx: Tx, class_id: str, player_id: str) -> None:
    tx.execute(delete(members).where(_is(class_id, player_id)))
    tx.touch(player_id)


def holders_of_cards(tx: Tx, login_codes: Sequence[str]) -> dict[str, str]:
    hashes = {code: digest(read_code(code)) for code in login_codes}
    found = {row.hash: row.id for row in tx.rows(_CARD_HOLDERS, given(hashes.values()))}
    return {code: found[each] for code, each in hashes.items() if each in found}


def keep_cards(tx: Tx, codes: Mapping[str, str]) -> None:
    """By player's id. Each takes the place of any earlier one."""
    rows = [{"player_id": key, "hash": digest(code)} for key, code in codes.items()]
    upsert(tx, login_cards, rows, replacing=("hash",))


def card_accounts(tx: Tx, ids: Collection[str], but_class: str = "") -> Sequence[AnyRow]:
    """Those with a login card: each `id`, whether it `has_class`, and if it `may_return` to one."""
    places = exists().where(members.c.player_id == players.c.id, members.c.class_id != but_class)
    is_pupil = members.c.role == "pupil"
    is_there = places.where(is_pupil, members.c.class_id == classes.c.id)
    query = select(
        players.c.id,
        is_there.where(classes.c.deleted_at.is_(None)).label("has_class"),
        places.where(is_pupil | members.c.deleted_at.is_not(None)).label("may_return"),
    )
    return tx.rows(query.where(players.c.id.in_(ids), players.c.kind == "pupil"))


def withdraw_requests(tx: Tx, ids: Collection[str]) -> None:
    """Those of these players to join a class."""
    waiting = members.c.player_id.in_(ids) & (members.c.role == "waiting")
    tx.execute(delete(members).where(waiting, members.c.left_at.is_(None)))
    tx.execute(update(members).where(waiting).values(role="left"))


def lock_accounts(tx: Tx, ids: Collection[str]) -> None:
    query = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    tx.lock(query, key_share=True)


def _is(class_id: str, player_id: str) -> Condition:
    return (members.c.class_id == class_id) & (members.c.player_id == player_id)


def _memberships(rows: Sequence[AnyRow]) -> list[Membership]:
    return [
        (ClassRow(*row[: len(CLASSES.columns)]), MemberRow(*row[len(CLASSES.columns) :]))
        for row in rows
    ]

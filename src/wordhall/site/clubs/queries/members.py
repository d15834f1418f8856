"""Clubs, who is in them, and who has been."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Literal

from sqlalchemy import delete, func, select, update

from wordhall.db.bulk import given, insert_all, is_given
from wordhall.db.tables import Condition
from wordhall.site.accounts.tables import players
from wordhall.site.clubs.tables import club_members, clubs
from wordhall.site.common import Tx
from wordhall.site.common.players import FORMER_NAME, name_order
from wordhall.site.groups.queries import GroupRow, Groups

Role = Literal["director", "member", "waiting", "left"]
"""One who is `waiting` has entered the club's code, and has yet to be admitted."""

_ACTIVE: tuple[Role, ...] = "director", "member"


@dataclass(frozen=True)
class ClubRow(GroupRow):
    is_public: bool = False


@dataclass(frozen=True)
class MemberRow:
    id: str
    club_id: str
    name: str
    role: Role
    joined_at: float
    player_id: str | None = None
    claim: str | None = None
    is_owner: bool = False
    deleted_at: float | None = None
    was_admitted: bool = True
    is_pupil: bool = False
    has_card: bool = False
    account_name: str | None = None

    @property
    def person(self) -> str:
        """Whose results and rating are theirs: an account's are the same in all its clubs."""
        return self.player_id or self.id

    @property
    def is_active(self) -> bool:
        return self.role in _ACTIVE

    @property
    def name_to_admit(self) -> str:
        """One whose name was erased comes back under their account's."""
        return self.account_name if self.account_name and self.name == FORMER_NAME else self.name

    @property
    def directs(self) -> bool:
        return self.role == "director"


CLUBS = Groups(clubs, ClubRow)
Membership = tuple[ClubRow, MemberRow]

_STORED = [field.name for field in fields(MemberRow) if field.name in club_members.c]
_OF_ACCOUNT = func.coalesce(players.c.kind, "") == "pupil", players.c.name
_MEMBERS = select(*club_members.c[tuple(_STORED)], *_OF_ACCOUNT)
_MEMBERS = _MEMBERS.outerjoin_from(club_members, players)
_MEMBERSHIPS = _MEMBERS.add_columns(*CLUBS.columns).join_from(club_members, clubs)
_MEMBERSHIPS = _MEMBERSHIPS.order_by(clubs.c.created_at, clubs.c.id)


def members_of(tx: Tx, club_id: str) -> dict[str, MemberRow]:
    """By id, in the order of their names. Those who are waiting or have left are among them."""
    found = (MemberRow(*row) for row in tx.rows(_MEMBERS.where(club_members.c.club_id == club_id)))
    return {it.id: it for it in sorted(found, key=lambda each: name_order(each.name))}


def memberships_ever(tx: Tx, player_ids: Collection[str]) -> list[Membership]:
    """Also of clubs that are in the bin, and those that they have left."""
    return _memberships(tx, club_members.c.player_id.in_(player_ids))


def memberships(tx: Tx, player_id: str) -> list[Membership]:
    every = memberships_ever(tx, [player_id])
    return [(club, it) for club, it in every if club.deleted_at is None and it.role != "left"]


def with_claim(tx: Tx, code: str) -> Membership | None:
    found = _memberships(tx, club_members.c.claim == code)
    return next(((club, it) for club, it in found if not club.deleted_at and it.is_active), None)


def binned_members(tx: Tx, club_ids: Collection[str] | None) -> list[Membership]:
    which: Condition = club_members.c.deleted_at.is_not(None)
    return _memberships(tx, which if club_ids is None else which & clubs.c.id.in_(club_ids))


def count_waiting(tx: Tx, club_ids: Collection[str]) -> Counter[str]:
    query = select(club_members.c.club_id).where(club_members.c.club_id.in_(club_ids))
    return Counter(tx.scalars(query.filter_by(role="waiting")) if club_ids else ())


def clubmate_names(tx: Tx, player_id: str) -> dict[str, str]:
    own = [club.id for club, it in memberships(tx, player_id) if it.is_active]
    found = _memberships(tx, clubs.c.id.in_(own)) if own else []
    return {it.person: it.name for _, it in found if it.is_active}


def names_alone(tx: Tx, ids: Collection[str]) -> dict[str, str]:
    query = select(*club_members.c["id", "name"]).join(clubs).where(clubs.c.deleted_at.is_(None))
    return {it.id: it.name for it in tx.rows(query.where(is_given(club_members.c.id)), given(ids))}


def insert_members(tx: Tx, new: Sequence[MemberRow]) -> None:
    insert_all(tx, club_members, [{name: getattr(it, name) for name in _STORED} for it in new])
    tx.announce({it.club_id for it in new})


def update_member(tx: Tx, member: MemberRow, **columns: object) -> None:
    tx.execute(update(club_members).filter_by(id=member.id).values(columns))
    tx.announce([member.club_id])


def delete_member(tx: Tx, member: MemberRow) -> None:
    tx.execute(delete(club_members).filter_by(id=member.id))
    tx.announce([member.club_id])


def _memberships(tx: Tx, which: Condition) -> list[Membership]:
    size = len(fields(MemberRow))
    rows = tx.rows(_MEMBERSHIPS.where(which))
    return [(ClubRow(*row[size:]), MemberRow(*row[:size])) for row in rows]

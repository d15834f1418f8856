"""Assignments, and the words that they keep."""

import math
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, fields, replace
from functools import cache, partial
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import Select, exists, select, update

from wordhall.db.bulk import given, insert_all, is_given, packed, unpacked
from wordhall.db.deletion import delete_rows
from wordhall.db.tables import Condition
from wordhall.db.transaction import AnyRow
from wordhall.games.protocols import Graded
from wordhall.games.registry import GAMES
from wordhall.refusals import Conflict
from wordhall.runtime.cache import Cache
from wordhall.site.classes.queries.members import MemberRow, classes_with
from wordhall.site.classes.tables import assignment_words, assignments, attempts, classes
from wordhall.site.common import Site, Tx, new_id
from wordhall.site.vocabulary.decks.loaded import size_of
from wordhall.site.vocabulary.decks.queries.kept_media import keep_media, release_media
from wordhall.study.marking import Marking
from wordhall.words.decks.deck import Deck
from wordhall.words.decks.history import Direction

Goal = Literal["learn", "test", "play", "round"]


@dataclass(frozen=True)
class Terms:
    """`items` are ids. `game` is the kind to play. A `round` was played in class.

    `seconds` is a timer for each question or move, and `effects` counts Memory's effect cards.
    A game that `is_graded` has no deck, but `turns`, in which only `common` words may be expected.
    `declined` marks the edits to its words that a teacher has chosen not to take.
    It is for the whole class where it names no `pupils`, and for nobody while it is a `draft`.
    """

    title: str
    deck: str
    items: tuple[str, ...]
    goal: Goal = "learn"
    game: str = "memory"
    due: float | None = None
    seconds: int | None = None
    effects: int = 0
    declined: tuple[str, ...] = ()
    direction: Direction = "understand"
    forgive_slips: bool = False
    accepted: tuple[tuple[str, str], ...] = ()
    tries: int = 1
    opens: float | None = None
    pupils: frozenset[str] | None = None
    draft: bool = False
    turns: int = 5
    common: bool = True

    @property
    def is_graded(self) -> bool:
        """Whether it is a game whose mark is a percentage."""
        return self.goal == "play" and isinstance(GAMES.get(self.game), Graded)

    @property
    def marking(self) -> Marking:
        return Marking(self.forgive_slips, self.accepted)

    def is_late(self, at: float) -> bool:
        return self.due is not None and at > self.due


@dataclass(frozen=True)
class AssignmentRow:
    terms: Terms
    id: str
    class_id: str
    created_at: float
    revision: int = 0
    remarked_at: float | None = None
    erased: int = 0
    deleted_at: float | None = None

    @property
    def words_key(self) -> Hashable:
        """It changes whenever its words do."""
        return self.id, self.created_at, self.revision

    @property
    def opens_at(self) -> float:
        return math.inf if self.terms.draft else max(self.created_at, self.terms.opens or 0)

    def has_opened(self, now: float) -> bool:
        return not self.terms.draft and (self.terms.opens or 0) <= now

    def is_for(self, pupil_id: str, joined_at: float, has_begun: bool = False) -> bool:
        """Work for all the class is not owed by one who came after it was set and due."""
        if has_begun or self.terms.draft:
            return has_begun
        if self.terms.pupils is not None:
            return pupil_id in self.terms.pupils
        return joined_at <= max(self.created_at, self.terms.due or math.inf)

    def owed_by(self, pupils: Iterable[MemberRow]) -> set[str]:
        """The ids of those of these whom it is for."""
        return {each.id for each in pupils if self.is_for(each.id, each.joined_at)}


_TERMS = TypeAdapter(Terms)
_ROW = assignments.c.task, *(assignments.c[field.name] for field in fields(AssignmentRow)[1:])
_EVER = select(*_ROW).order_by(assignments.c.created_at.desc(), assignments.c.id)
_IS_BINNED = assignments.c.deleted_at.is_not(None)
_SHOWN = _EVER.where(~_IS_BINNED)
_TO_ADD = select(*assignments.c["id", "revision"]).where(is_given(assignments.c.id))
_TO_ADD = packed(_TO_ADD.order_by(assignments.c.id).with_for_update(read=True, key_share=True))


def insert_assignment(
    tx: Tx, class_id: str, terms: Terms, words: Deck, assignment_id: str | None = None
) -> AssignmentRow:
    row = AssignmentRow(_with_ids(terms, words), assignment_id or new_id(), class_id, tx.now)
    stored = {"id": row.id, "class_id": class_id, "created_at": row.created_at, "deck": terms.deck}
    insert_all(tx, assignments, [stored | {"task": _TERMS.dump_json(row.terms).decode()}])
    insert_all(tx, assignment_words, [{"assignment": row.id, "words": _written(words)}])
    keep_media(tx, row.id, words.items)
    if terms.goal != "round":  # that touches it when it ends, and disturbs no sitting meanwhile
        tx.touch(class_id)
    return row


def change_words(tx: Tx, row: AssignmentRow, words: Deck) -> AssignmentRow:
    tx.touch(row.class_id)
    return store_words(tx, row, words)


def store_words(tx: Tx, row: AssignmentRow, words: Deck) -> AssignmentRow:
    """For a round in play. Its pupils do not have them until its class is touched."""
    new = replace(row, terms=_with_ids(row.terms, words), revision=row.revision + 1)
    columns = {"revision": new.revision, "task": _TERMS.dump_json(new.terms).decode()}
    tx.execute(update(assignments).filter_by(id=row.id).values(columns))
    tx.execute(update(assignment_words).filter_by(assignment=row.id).values(words=_written(words)))
    keep_media(tx, row.id, words.items)
    return new


def change_terms(tx: Tx, row: AssignmentRow, terms: Terms) -> AssignmentRow:
    """Its revision goes up, so that an answer that is on its way is marked by the new ones."""
    new = replace(row, terms=terms, revision=row.revision + 1)
    task = _TERMS.dump_json(terms).decode()
    change_assignment(tx, row.id, revision=new.revision, task=task)
    return new


def change_assignment(tx: Tx, assignment_id: str, **columns: object) -> None:
    change = update(assignments).filter_by(id=assignment_id).values(columns)
    tx.touch(*tx.execute(change.returning(assignments.c.class_id)).scalars())


def count_erased(tx: Tx, class_id: str, player_id: str, also: Collection[str]) -> None:
    """In the reports that have the pupil's work, and `also` in those with these ids."""
    query = update(assignments).filter_by(class_id=class_id).values(erased=assignments.c.erased + 1)
    has_work = exists().where(_attempt_by(player_id))
    tx.execute(query.where(has_work | assignments.c.id.in_(also)))
    tx.touch(class_id)


def remove_assignments(tx: Tx, ids: Collection[str]) -> None:
    tx.touch(*tx.scalars(select(assignments.c.class_id).where(assignments.c.id.in_(ids))))
    delete_rows(tx, assignments, assignments.c.id.in_(ids))
    release_media(tx, ids)


def words_of(tx: Tx, row: AssignmentRow) -> Deck:
    def load() -> Deck:
        query = select(assignment_words.c.words).filter_by(assignment=row.id)
        if (stored := tx.scalar(query)) is None:
            raise Conflict("That has just been deleted. Try again.")
        return _codec().validate_json(stored)

    return tx.cached(tx.site.shared(_kept_words), row.words_key, load)


def locked_assignment(tx: Tx, assignment_id: str, to_add: bool = False) -> AssignmentRow | None:
    """It may be in the bin. Those who lock it only `to_add` answers do not wait for each other."""
    rows = tx.lock(select(*_ROW).filter_by(id=assignment_id), read=to_add, key_share=to_add)
    return _row_of(rows[0]) if rows else None


def lock_to_add(tx: Tx, ids: Collection[str]) -> dict[str, int]:
    """The same for many, in a transaction that has begun. Returns their revisions."""
    return dict(unpacked(tx, _TO_ADD, given(ids)))


def assignments_ever(tx: Tx, class_id: str) -> list[AssignmentRow]:
    """The oldest first, with those that are in the bin."""
    cache, rows = tx.site.shared(_terms), tx.rows(_EVER.filter_by(class_id=class_id))
    return [
        AssignmentRow(tx.cached(cache, task, partial(_TERMS.validate_json, task)), *more)
        for task, *more in reversed(rows)
    ]


def assignments_in(tx: Tx, class_id: str) -> list[AssignmentRow]:
    """The newest first."""
    return _read(tx, _SHOWN.filter_by(class_id=class_id))


def assignment_ids(tx: Tx, *class_ids: str) -> list[str]:
    """Also of those that are in the bin."""
    return tx.scalars(select(assignments.c.id).where(assignments.c.class_id.in_(class_ids)))


def taught_by(tx: Tx, teacher_id: str, assignment_id: str) -> AssignmentRow | None:
    return next(
        iter(_read(tx, _SHOWN.filter_by(id=assignment_id).where(_taught(teacher_id)))), None
    )


def assignments_on(tx: Tx, deck: str) -> list[AssignmentRow]:
    is_shown = assignments.c.class_id.in_(select(classes.c.id).filter_by(deleted_at=None))
    return _read(tx, _SHOWN.filter_by(deck=deck).where(is_shown))


def binned_assignments(tx: Tx, teacher_id: str | None) -> list[AssignmentRow]:
    query = _EVER.where(_IS_BINNED)
    return _read(tx, query.where(_taught(teacher_id)) if teacher_id else query)


def _taught(teacher_id: str) -> Condition:
    return assignments.c.class_id.in_(classes_with(teacher_id, "teacher", archived_too=True))


def _attempt_by(player_id: str) -> Condition:
    return (attempts.c.assignment == assignments.c.id) & (attempts.c.player_id == player_id)


def _with_ids(terms: Terms, words: Deck) -> Terms:
    return replace(terms, items=tuple(words.places))


@cache
def _codec() -> TypeAdapter[Deck]:
    return TypeAdapter(Deck)


def _written(words: Deck) -> str:
    return _codec().dump_json(words, exclude_defaults=True).decode()


def _kept_words(site: Site) -> Cache[Deck]:
    return Cache(100, lambda deck: size_of(deck.items))


def _terms(site: Site) -> Cache[Terms]:
    """By their JSON, so that each reading of a class shares them with the last."""
    return Cache(64, lambda terms: 1000 + 100 * len(terms.items))


def _row_of(row: AnyRow) -> AssignmentRow:
    return AssignmentRow(_TERMS.validate_json(row[0]), *row[1 : len(_ROW)])


def _read(tx: Tx, query: Select[Any]) -> list[AssignmentRow]:
    return [*map(_row_of, tx.rows(query))]

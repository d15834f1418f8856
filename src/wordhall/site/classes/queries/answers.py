"""The answers that pupils have given to assignments."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import Select, bindparam, delete, func, literal, select, update

from wordhall.db.bulk import given, given_rows, insert_all, is_given, packed, unpacked, update_all
from wordhall.db.transaction import AnyRow
from wordhall.site.classes.queries.attempts import attempts_at
from wordhall.site.classes.tables import assignments, attempts, guest_seats, homework_answers
from wordhall.site.common import Tx
from wordhall.study.marking import Allowance

Verdict = Literal["met", "earlier", "chosen", "right", "almost", "wrong", "insisted", Allowance]
"""A word is `met` without being asked, or was recalled `earlier` than it was set. In study, a right
answer may be only `chosen`, and a pupil may have `insisted` on one that was judged wrong. A teacher
may have `accepted` an answer, or `forgiven` a slip."""
_KNOWN = "right", "insisted", "earlier", "accepted", "forgiven"
_FAULTS = "almost", "wrong", "insisted", "forgiven"


@dataclass(frozen=True)
class Answer:
    """One that was typed has the `side` of the item that it was asked by."""

    player_id: str
    item_id: str
    at: float
    verdict: Verdict
    prompt: str = ""
    expected: str = ""
    given: str = ""
    side: str | None = None
    remarked: Verdict | None = None
    try_number: int = 1

    @property
    def shows_known(self) -> bool:
        return (self.remarked or self.verdict) in _KNOWN


class Work(NamedTuple):
    attempts: int
    answers: int


_answers = homework_answers.c
_VERDICT = func.coalesce(_answers.remarked, _answers.verdict)
_IS_KNOWN = _VERDICT.in_([*map(literal, _KNOWN)])
_IS_ANSWER = _VERDICT.not_in(("met", "earlier"))
_CELL = _answers.player_id, _answers.item_id
_COUNTS = packed(
    select(*_CELL, func.count())
    .where(_answers.assignment == bindparam("assignment"), is_given(_answers.player_id))
    .where(_answers.try_number == bindparam("try"))
    .group_by(*_CELL)
)


class Gain(NamedTuple):
    """Counts of words."""

    before: int
    more: int


def first_known(tx: Tx, answers: Sequence[tuple[str, Answer]]) -> dict[tuple[str, str], Gain]:
    """By assignment and pupil, for those who gain a word by these answers."""
    words = {(key, it.player_id, it.item_id) for key, it in answers}
    cells = [{"assignment": key, "player_id": by, "item_id": item} for key, by, item in words]
    rows = unpacked(tx, _not_yet_known(tx.database.is_sqlite), given(cells)) if cells else ()
    counted = Counter((key, pupil_id, learned or 0) for key, pupil_id, learned in rows)
    return {(key, by): Gain(learned, count) for (key, by, learned), count in counted.items()}


@cache
def _not_yet_known(is_sqlite: bool) -> Select[Any]:
    cell = given_rows(is_sqlite, homework_answers, "assignment", "player_id", "item_id").c
    own = {"assignment": cell.assignment, "player_id": cell.player_id}
    known = select(_answers.number).filter_by(**own, item_id=cell.item_id).where(_IS_KNOWN).limit(1)
    learned = select(attempts.c.learned).filter_by(**own).scalar_subquery()
    return packed(select(*own.values(), learned).where(known.scalar_subquery().is_(None)))


def add_answers(tx: Tx, assignment_id: str, answers: Sequence[Answer]) -> None:
    add_answers_to(tx, [(assignment_id, each) for each in answers])


def add_answers_to(tx: Tx, answers: Sequence[tuple[str, Answer]]) -> None:
    """Each with its assignment's id."""
    # PostgreSQL cannot hold a NUL.
    rows = [
        vars(it) | {"assignment": assignment_id, "given": it.given.replace("\0", "")}
        for assignment_id, it in answers
    ]
    insert_all(tx, homework_answers, rows)


def answer_counts(
    tx: Tx, assignment_id: str, by: Collection[str], try_number: int
) -> Counter[tuple[str, str]]:
    """By pupil and item."""
    rows = unpacked(tx, _COUNTS, {"assignment": assignment_id, "try": try_number, **given(by)})
    return Counter({(player_id, item_id): count for player_id, item_id, count in rows})


def known_items(tx: Tx, assignment_id: str, by: Collection[str]) -> dict[str, dict[str, float]]:
    """By pupil, the items that they have had right, each with when they first did."""
    query = _by_cell(assignment_id, func.min(_answers.at)).where(_IS_KNOWN)
    found: dict[str, dict[str, float]] = {player_id: {} for player_id in by}
    for player_id, item_id, at in tx.rows(query.where(is_given(_answers.player_id)), given(by)):
        found[player_id][item_id] = at
    return found


class Try(NamedTuple):
    """`at` is when it earned its last mark."""

    score: int = 0
    at: float | None = None


def tries_at(tx: Tx, assignment_id: str, by: Collection[str]) -> dict[str, dict[int, Try]]:
    """By pupil and number, those that earned any. A word that was ever missed in one earns none."""
    items = _by_cell(assignment_id, _answers.try_number, func.max(_answers.at).label("at"))
    items = items.where(is_given(_answers.player_id)).group_by(_answers.try_number)
    right = items.having(func.count().filter(_IS_KNOWN) == func.count()).subquery().c
    tried = right.player_id, right.try_number
    query = select(*tried, func.count(), func.max(right.at)).group_by(*tried)
    found: dict[str, dict[int, Try]] = {player_id: {} for player_id in by}
    for player_id, number, *its in tx.rows(query, given(by)):
        found[player_id][number] = Try(*its)
    return found


def cells_of(tx: Tx, assignment_id: str, has_tries: bool) -> list[tuple[str, str, int, int, int]]:
    """For each pupil, item and try: the answers, and those of them that showed it to be known."""
    counts = (func.count().filter(each) for each in (_IS_ANSWER, _IS_KNOWN))
    # Without tries, the index has the rows in their groups.
    query = _by_cell(assignment_id, func.min(_answers.try_number), *counts)
    return unpacked(tx, packed(query.group_by(_answers.try_number) if has_tries else query))


class Fault(NamedTuple):
    """An answer that was not plainly right. One that was typed has a `side`."""

    number: int
    assignment: str
    player_id: str
    item_id: str
    try_number: int
    given: str
    side: str | None
    verdict: Verdict


def faults_in(tx: Tx, assignment_ids: Collection[str], player_id: str | None = None) -> list[Fault]:
    """In the order given."""
    query = select(*_answers[Fault._fields[:-1]], _VERDICT)
    query = query.where(is_given(_answers.assignment), _VERDICT.in_(_FAULTS))
    query = query.where(_answers.player_id == player_id) if player_id else query
    return [*map(Fault._make, sorted(unpacked(tx, packed(query), given(assignment_ids))))]


def typed_answers(tx: Tx, assignment_id: str, item_ids: Collection[str]) -> dict[int, Answer]:
    """By number."""
    query = select(_answers.number, *(_answers[field.name] for field in fields(Answer)))
    query = query.filter_by(assignment=assignment_id).where(_answers.side.is_not(None))
    rows = tx.rows(query.where(is_given(_answers.item_id)), given(item_ids))
    return {row[0]: Answer(*row[1:]) for row in rows}


def questions_asked(tx: Tx, assignment_id: str) -> Sequence[AnyRow]:
    """The item, prompt, expected answer and side of each that was answered by typing."""
    query = select(*_answers["item_id", "prompt", "expected", "side"]).distinct()
    return tx.rows(query.filter_by(assignment=assignment_id).where(_answers.side.is_not(None)))


def first_asked(tx: Tx, assignment_id: str) -> Sequence[AnyRow]:
    """The `item_id`, `prompt` and `expected` answer of the first answer to each item."""
    firsts = select(func.min(_answers.number)).filter_by(assignment=assignment_id)
    query = select(*_answers["item_id", "prompt", "expected"])
    return tx.rows(query.where(_answers.number.in_(firsts.group_by(_answers.item_id))))


def remark(tx: Tx, verdicts: Mapping[int, Verdict | None]) -> None:
    update_all(tx, homework_answers, [{"number": n, "remarked": it} for n, it in verdicts.items()])


def insist(tx: Tx, assignment_id: str, player_id: str, item_id: str, side: str, at: float) -> None:
    """On the pupil's latest typed answer to a card until then, if it was judged wrong."""
    own = select(_answers.number).filter_by(assignment=assignment_id, player_id=player_id)
    own = own.filter_by(item_id=item_id, side=side).where(_answers.at <= at)
    latest = tx.scalar(own.order_by(_answers.at.desc(), _answers.number.desc()).limit(1))
    query = update(homework_answers).filter_by(number=latest, verdict="wrong")
    tx.execute(query.values(remarked="insisted"))


def count_work(tx: Tx, assignment_ids: Collection[str], player_id: str | None = None) -> Work:
    counts = (
        select(func.count()).where(is_given(attempts.c.assignment)),
        select(func.count()).where(is_given(_answers.assignment), _IS_ANSWER),
    )
    theirs = zip(counts, (attempts.c.player_id, _answers.player_id), strict=True)
    queries = (query.where(whose == player_id) if player_id else query for query, whose in theirs)
    return Work(*(tx.scalar(query, given(assignment_ids)) for query in queries))


def is_begun(tx: Tx, assignment_id: str) -> bool:
    """Whether anyone has worked on it. Words that were recalled earlier are no work."""
    played = select(attempts.c.game_id).filter_by(assignment=assignment_id)
    met = select(_answers.number).filter_by(assignment=assignment_id)
    found = played.where(attempts.c.game_id.is_not(None)), met.where(_answers.verdict != "earlier")
    return any(tx.first(each.limit(1)) for each in found)


def remove_credit(tx: Tx, assignment_id: str, of: Collection[str] | None) -> None:
    """That for words recalled earlier, from these pupils or all, if they have no other work."""
    worked = select(_answers.player_id).filter_by(assignment=assignment_id)
    going = {key for key, it in attempts_at(tx, assignment_id, of).items() if not it.game_id}
    going -= {*tx.scalars(worked.where(_answers.verdict != "earlier").distinct())}
    for table in (homework_answers, attempts):
        query = delete(table).filter_by(assignment=assignment_id)
        tx.execute(query.where(is_given(table.c.player_id)), given(going))
    tx.touch(*going)


def remove_attempt(tx: Tx, assignment_id: str, player_id: str) -> None:
    for table in (homework_answers, attempts):
        tx.execute(delete(table).filter_by(assignment=assignment_id, player_id=player_id))
    tx.touch(player_id)


def remove_work(tx: Tx, class_id: str, player_id: str) -> None:
    tx.execute(delete(guest_seats).filter_by(class_id=class_id, player_id=player_id))
    its = select(assignments.c.id).filter_by(class_id=class_id)
    for table in (homework_answers, attempts):
        tx.execute(delete(table).filter_by(player_id=player_id).where(table.c.assignment.in_(its)))
    tx.touch(player_id)


def _by_cell(assignment_id: str, *columns: Any) -> Select[Any]:
    return select(*_CELL, *columns).where(_answers.assignment == assignment_id).group_by(*_CELL)

"""One pupil's term: their marks, and the words that they missed most."""

from collections import defaultdict
from dataclasses import dataclass

from wordhall.site.classes.access import taught, taught_members
from wordhall.site.classes.marks.markbook import Heading, Score, mark_of, opened_in
from wordhall.site.classes.queries import answers
from wordhall.site.classes.queries.assignments import AssignmentRow, words_of
from wordhall.site.classes.queries.attempts import attempts_of
from wordhall.site.common import Player, Tx

_MOST_MISSED = 20


@dataclass(frozen=True)
class PieceOfWork:
    assignment: Heading
    mark: Score
    done_at: float | None


@dataclass(frozen=True)
class MissedWord:
    cue: str
    response: str
    times: int
    given: list[str]


@dataclass(frozen=True)
class PupilsTerm:
    """`work` is the oldest first, and `missed` the most missed first."""

    id: str
    name: str
    class_title: str
    left: bool
    groups: list[str]
    work: list[PieceOfWork]
    missed: list[MissedWord]


def pupils_term(tx: Tx, by: Player, class_id: str, pupil_id: str) -> PupilsTerm:
    (pupil,) = taught_members(tx, by, class_id, [pupil_id], left_too=True)
    rows, work = {row.id: row for row in opened_in(tx, class_id)}, []
    begun = attempts_of(tx, pupil.id, rows)
    for row in rows.values():
        progress = begun[row.id].progress if row.id in begun else None
        if mark := mark_of(row, pupil, progress, tx.now):
            work.append(PieceOfWork(Heading.of(row), mark, progress.done_at if progress else None))
    about = taught(tx, by, class_id).title, pupil.role != "pupil", pupil.groups
    return PupilsTerm(pupil.id, pupil.name, *about, work, _missed(tx, rows, pupil.id))


def _missed(tx: Tx, rows: dict[str, AssignmentRow], pupil_id: str) -> list[MissedWord]:
    given = defaultdict(list)
    for fault in answers.faults_in(tx, rows, pupil_id):
        if fault.verdict != "insisted":
            for item in words_of(tx, rows[fault.assignment]).find([fault.item_id]):
                given[item.cue.text, item.response.text].append(fault.given)
    most = sorted(given.items(), key=lambda each: -len(each[1]))[:_MOST_MISSED]
    return [
        MissedWord(*word, len(texts), [*dict.fromkeys(filter(str.strip, texts))][:3])
        for word, texts in most
    ]

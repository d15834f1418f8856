"""Recording the study that counts as homework, in the transaction of each answer."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter, itemgetter

from wordhall.site.classes.homework import homework_of
from wordhall.site.classes.marks.judging import judged_by
from wordhall.site.classes.queries import answers
from wordhall.site.classes.queries.answers import Answer, Try
from wordhall.site.classes.queries.assignments import (
    AssignmentRow,
    assignments_in,
    lock_to_add,
    locked_assignment,
    words_of,
)
from wordhall.site.classes.queries.attempts import Attempt, add_learned, attempts_at, keep_attempts
from wordhall.site.classes.queries.members import members_of
from wordhall.site.common import Tx
from wordhall.site.learning.hooks import Studied
from wordhall.site.learning.queries.progress import first_recalls
from wordhall.study.cards import AGAIN, has_side
from wordhall.study.questions import is_typed, sides_of


def record_study(tx: Tx, studied: Sequence[Studied]) -> None:
    counted = _locked(tx, [(row, each) for each in studied for row in _counting(tx, each)])
    new, looking_back = [], []
    for row, each in counted:
        # An answer may be from before it opened, as may one that is overruled.
        if each.entry.action == "overruled" or each.entry.at < row.opens_at:
            looking_back.append((row, each))
        elif each.entry.is_answer or each.entry.is_teaching:
            new += [(row, it) for it in judged_by(row, words_of(tx, row), [_answer_in(each)])]
    _add_answers(tx, new)
    for row, (pupil_id, _, item, entry) in looking_back:
        if entry.action == "overruled":
            answers.insist(tx, row.id, pupil_id, item.id, entry.side, entry.at)
            recount(tx, row, [pupil_id])
        credit_recalled(tx, row, [pupil_id])


def credit_class(tx: Tx, class_id: str, pupil_ids: Collection[str] | None = None) -> None:
    """For pupils who are new to a class's homework, or have been away from it."""
    pupils = [
        it for it in members_of(tx, class_id, "pupil") if pupil_ids is None or it.id in pupil_ids
    ]
    for row in assignments_in(tx, class_id):
        credit_recalled(tx, row, row.owed_by(pupils))


def credit_recalled(tx: Tx, row: AssignmentRow, pupil_ids: Collection[str] | None = None) -> None:
    """A word that a pupil has recalled by themselves counts already. How they did stays private."""
    if row.terms.goal != "learn":
        return
    if pupil_ids is None:
        pupil_ids = row.owed_by(members_of(tx, row.class_id, "pupil"))
    done = {key for key, it in attempts_at(tx, row.id, pupil_ids).items() if it.done_at}
    recalls = first_recalls(tx, {*pupil_ids} - done, row.terms.deck, row.terms.items)
    if not recalls:
        return
    known, words = answers.known_items(tx, row.id, {it[0] for it in recalls}), words_of(tx, row)
    earlier = []
    for pupil_id, item_id, side, at in sorted(recalls, key=itemgetter(-1)):
        if item_id not in known[pupil_id] and has_side(words.find([item_id])[0], side):
            known[pupil_id][item_id] = at
            earlier.append(Answer(pupil_id, item_id, at, "earlier"))
    answers.add_answers(tx, row.id, earlier)
    recount(tx, row, [*{each.player_id for each in earlier}])


def recount(tx: Tx, row: AssignmentRow, pupil_ids: Sequence[str]) -> None:
    """Words to learn are done when the last of them is first recalled."""
    begun, counted = attempts_at(tx, row.id, pupil_ids), []
    if row.terms.goal == "learn":
        for pupil_id, known in answers.known_items(tx, row.id, pupil_ids).items():
            attempt = begun.get(pupil_id) or Attempt(pupil_id)
            if not attempt.done_at and known.keys() >= {*row.terms.items}:
                attempt = replace(attempt, done_at=max(known.values()))
            counted.append(replace(attempt, learned=len(known)))
    else:
        for pupil_id, tries in answers.tries_at(tx, row.id, pupil_ids).items():
            counted.append(_scored(begun.get(pupil_id) or Attempt(pupil_id), tries))
    keep_attempts(tx, row.id, counted)


def _scored(attempt: Attempt, tries: Mapping[int, Try]) -> Attempt:
    first, *later = (tries.get(number, Try()) for number in range(1, attempt.tries + 1))
    best = max([first, *later], key=attrgetter("score"))
    bettered_at, first_score = None if best is first else best.at, first.score if later else None
    return replace(attempt, learned=best.score, first_score=first_score, bettered_at=bettered_at)


def _counting(tx: Tx, studied: Studied) -> list[AssignmentRow]:
    rows = homework_of(tx, studied.player_id).learned_at(studied.entry.at)
    return [
        it for it in rows if it.terms.deck == studied.deck and studied.item.id in it.terms.items
    ]


def _locked(
    tx: Tx, counted: Sequence[tuple[AssignmentRow, Studied]]
) -> Iterator[tuple[AssignmentRow, Studied]]:
    """With the assignments as they are now."""
    revisions = lock_to_add(tx, {row.id for row, _ in counted}) if counted else {}
    for row, studied in counted:
        is_same = revisions.get(row.id) == row.revision
        if current := row if is_same else locked_assignment(tx, row.id, to_add=True):
            yield current, studied


def _add_answers(tx: Tx, new: Sequence[tuple[AssignmentRow, Answer]]) -> None:
    """Words are counted as they come, and all over again only when the last seems to have."""
    given = [(row.id, answer) for row, answer in new]
    gaining = answers.first_known(tx, [each for each in given if each[1].shows_known])
    answers.add_answers_to(tx, given)
    attempts = {(row.id, answer.player_id): row for row, answer in new}
    add_learned(tx, {key: gaining[key].more if key in gaining else 0 for key in attempts})
    for key, gain in gaining.items():
        if gain.before + gain.more >= len(attempts[key].terms.items):
            recount(tx, attempts[key], [key[1]])


def _answer_in(studied: Studied) -> Answer:
    pupil_id, _, item, entry = studied
    prompt, expected = sides_of(item, entry.side)
    answer = Answer(pupil_id, item.id, entry.at, "met", prompt.text, expected.text, entry.text)
    if entry.is_teaching:
        return answer
    if entry.action == "chose":
        return replace(answer, verdict="wrong" if entry.rating == AGAIN else "chosen")
    if entry.rating > AGAIN and not entry.text and is_typed(item, entry.side):  # their own word
        return replace(answer, verdict="wrong", remarked="insisted", side=entry.side)
    return replace(answer, verdict="wrong" if entry.rating == AGAIN else "right", side=entry.side)

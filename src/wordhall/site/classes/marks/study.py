"""Recording the study that counts as homework, in the transaction of each answer."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from operator import itemgetter

from wordhall.site.classes.marks.judging import judged_by
from wordhall.site.classes.queries import answers
from wordhall.site.classes.queries.answers import Answer, Attempt
from wordhall.site.classes.queries.assignments import (
    AssignmentRow,
    assignments_for,
    assignments_in,
    locked_assignment,
    words_of,
)
from wordhall.site.classes.queries.members import members_of
from wordhall.site.common import Player, Tx
from wordhall.site.learning.queries.progress import first_recalls
from wordhall.study.cards import AGAIN, LogEntry, has_side
from wordhall.study.questions import sides_of
from wordhall.words.decks.deck import Item


def record_study(tx: Tx, player: Player, deck: str, item: Item, entry: LogEntry) -> None:
    for own in assignments_for(tx, player.id, deck):
        counts = own.is_being_learned(entry.at) and item.id in own.row.terms.items
        if counts and locked_assignment(tx, own.row.id, to_add=True):
            _record(tx, own.row, player.id, item, entry)


def credit_class(tx: Tx, class_id: str, pupil_ids: Collection[str] | None = None) -> None:
    """For pupils who are new to a class's homework, or have been away from it."""
    for row in assignments_in(tx, class_id):
        credit_recalled(tx, row, pupil_ids)


def credit_recalled(tx: Tx, row: AssignmentRow, pupil_ids: Collection[str] | None = None) -> None:
    """A word that a pupil has recalled by themselves counts already. How they did stays private."""
    if row.terms.goal != "learn":
        return
    if pupil_ids is None:
        pupil_ids = [each.id for each in members_of(tx, row.class_id, "pupil")]
    done = {key for key, it in answers.attempts_at(tx, row.id, pupil_ids).items() if it.done_at}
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
    begun, counted = answers.attempts_at(tx, row.id, pupil_ids), []
    for pupil_id, known in answers.known_items(tx, row.id, pupil_ids).items():
        attempt = replace(begun.get(pupil_id) or Attempt(pupil_id), learned=len(known))
        if row.terms.goal == "learn" and not attempt.done_at and known.keys() >= {*row.terms.items}:
            attempt = replace(attempt, done_at=max(known.values()))
        counted.append(attempt)
    answers.keep_attempts(tx, row.id, counted)


def _record(tx: Tx, row: AssignmentRow, pupil_id: str, item: Item, entry: LogEntry) -> None:
    if entry.action == "overruled":
        answers.insist(tx, row.id, pupil_id, item.id, entry.side)
        recount(tx, row, [pupil_id])
    # The answer that is overruled, or one that waited for a connection, may be from before.
    if entry.action == "overruled" or entry.at < row.created_at:
        credit_recalled(tx, row, [pupil_id])
    elif entry.is_answer or entry.is_teaching:
        given = [_answer_in(entry, pupil_id, item)]
        answers.add_answers(tx, row.id, judged_by(row, words_of(tx, row), given))
        recount(tx, row, [pupil_id])


def _answer_in(entry: LogEntry, pupil_id: str, item: Item) -> Answer:
    prompt, expected = sides_of(item, entry.side)
    answer = Answer(pupil_id, item.id, entry.at, "met", prompt.text, expected.text, entry.text)
    if entry.is_teaching:
        return answer
    if entry.action == "chose":
        return replace(answer, verdict="wrong" if entry.rating == AGAIN else "chosen")
    return replace(answer, verdict="wrong" if entry.rating == AGAIN else "right", side=entry.side)

"""Marking an assignment's answers again, when its words or its marking have changed."""

from collections.abc import Collection
from dataclasses import replace

from wordhall.errors import BadInput
from wordhall.site.classes.access import locked_to_change, taught_assignment
from wordhall.site.classes.marks.judging import judged_by
from wordhall.site.classes.marks.study import recount
from wordhall.site.classes.queries import answers
from wordhall.site.classes.queries.assignments import AssignmentRow, change_terms, words_of
from wordhall.site.common import Player, Tx
from wordhall.study.spelling import spelled

_MOST_ACCEPTED = 1000


def accept_answer(
    tx: Tx, by: Player, class_id: str, assignment_id: str, item_id: str, text: str, is_right: bool
) -> None:
    """For all who gave it, and all who will. Or, where it no longer `is_right`, for none."""
    row = locked_to_change(tx, taught_assignment(tx, by, class_id, assignment_id).id)
    if item_id not in row.terms.items:
        raise BadInput("The homework has no such word.", field="item")
    if not (answer := (item_id, spelled(text.replace("\0", ""))))[1]:
        raise BadInput("An empty answer cannot be right.", field="text")
    accepted = (*(it for it in row.terms.accepted if it != answer), *[answer] * is_right)
    if len(accepted) > _MOST_ACCEPTED:
        raise BadInput("At most {most:,} answers can be accepted.", most=_MOST_ACCEPTED)
    mark_again(tx, change_terms(tx, row, replace(row.terms, accepted=accepted)), [item_id])


def mark_again(tx: Tx, row: AssignmentRow, item_ids: Collection[str]) -> None:
    """The answers to these items."""
    typed = answers.typed_answers(tx, row.id, item_ids)
    judged = zip(typed, judged_by(row, words_of(tx, row), typed.values()), strict=True)
    changed = {number: answer for number, answer in judged if answer != typed[number]}
    answers.remark(tx, {number: answer.remarked for number, answer in changed.items()})
    recount(tx, row, [*{answer.player_id for answer in changed.values()}])

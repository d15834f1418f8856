"""The verdict that stands in place of an answer's first, by the words and terms as they are now."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import get_args

from wordhall.site.classes.queries.answers import Answer, Verdict
from wordhall.site.classes.queries.assignments import AssignmentRow
from wordhall.study.cards import can_be_asked
from wordhall.study.judging import Lookalikes, judge_side
from wordhall.study.marking import Allowance
from wordhall.study.questions import sides_of
from wordhall.words.decks.deck import Deck, Item


def judged_by(row: AssignmentRow, words: Deck, given: Iterable[Answer]) -> Iterator[Answer]:
    """In study a pupil types what they were taught, so a correction takes no mark away there."""
    lookalikes, marking = Lookalikes(words.items), row.terms.marking
    for answer in given:
        items = words.find([answer.item_id])
        verdict = next((_judged(answer, item, lookalikes) for item in items), None)
        if answer.remarked == "insisted" or (row.terms.goal == "learn" and verdict != "right"):
            verdict = None if answer.remarked in get_args(Allowance) else answer.remarked
        verdict = verdict or answer.verdict
        if answer.side and verdict in ("almost", "wrong"):
            verdict = marking.allows(answer.item_id, answer.given, verdict == "almost") or verdict
        yield replace(answer, remarked=None if verdict == answer.verdict else verdict)


def _judged(answer: Answer, item: Item, lookalikes: Lookalikes) -> Verdict | None:
    """Only where the item's answer is not the one that was asked for."""
    if not (answer.side and answer.given and can_be_asked(item, answer.side)):
        return None
    if sides_of(item, answer.side)[1].text == answer.expected:
        return None
    judgement = judge_side(answer.given, item, answer.side, lookalikes)
    return "right" if judgement == "another" else judgement

"""Judging an answer again, by an item that differs from the one that was asked."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wordhall.site.classes.queries.answers import Answer, Verdict
from wordhall.site.classes.queries.assignments import AssignmentRow
from wordhall.study.cards import ANAGRAMS, has_side
from wordhall.study.judging import Lookalikes, judge, judge_anagrams
from wordhall.study.questions import gap_fillings, sides_of
from wordhall.words.decks.deck import Deck, Item


def marked_again(
    row: AssignmentRow, words: Deck, given: Iterable[Answer]
) -> Iterator[tuple[Answer, Verdict | None]]:
    """Each answer with the verdict that takes the place of its first, if one does.

    In study a pupil types what they were taught, so a correction takes no mark away there.
    """
    lookalikes = Lookalikes(words.items)
    for answer in given:
        verdict = next(
            (_judged(answer, it, lookalikes) for it in words.find([answer.item_id])), None
        )
        if answer.remarked == "insisted" or (row.terms.goal == "learn" and verdict != "right"):
            verdict = answer.remarked
        yield answer, None if verdict == answer.verdict else verdict


def _judged(answer: Answer, item: Item, lookalikes: Lookalikes) -> Verdict | None:
    if not (answer.side and answer.given and has_side(item, answer.side)):
        return None
    prompt, expected = sides_of(item, answer.side)
    if expected.text == answer.expected:
        return None
    if item.kind == ANAGRAMS:
        judgement = judge_anagrams(answer.given, expected)
    else:
        fills_gaps = len(gap_fillings(item, answer.side)) > 1
        judgement = judge(answer.given, item, prompt, expected, lookalikes, (), fills_gaps)
    return "right" if judgement == "another" else judgement


def judged_by(row: AssignmentRow, words: Deck, given: Iterable[Answer]) -> list[Answer]:
    """New answers, which may have been asked before a correction or for other homework."""
    return [replace(answer, remarked=it) for answer, it in marked_again(row, words, given)]

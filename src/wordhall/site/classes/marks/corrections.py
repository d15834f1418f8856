"""Offering a teacher the edits that a deck has had since it was set, and marking again by them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from wordhall.refusals import Conflict, NotFound
from wordhall.site.classes.access import taught_assignment
from wordhall.site.classes.dealing import check_dealable
from wordhall.site.classes.marks.study import recount
from wordhall.site.classes.queries import answers, assignments
from wordhall.site.classes.queries.answers import Answer, Verdict
from wordhall.site.classes.queries.assignments import AssignmentRow, words_of
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.decks.source import open_deck
from wordhall.study.cards import ANAGRAMS, has_side
from wordhall.study.judging import Lookalikes, judge, judge_anagrams
from wordhall.study.questions import gap_fillings, sides_of
from wordhall.words.decks.deck import Deck, Item


@dataclass(frozen=True)
class Correction:
    """An item as the homework has it, and as its deck has it now."""

    id: str
    cue: str
    response: str
    new_cue: str
    new_response: str


@dataclass(frozen=True)
class Corrections:
    """Taking them makes `gained` more answers right, and `lost` no longer so."""

    items: list[Correction]
    gained: int
    lost: int


def offered(tx: Tx, by: Player, class_id: str, assignment_id: str) -> Corrections:
    row = taught_assignment(tx, by, class_id, assignment_id)
    words = words_of(tx, row)
    edited = _edited(tx, row, words)
    typed = answers.typed_answers(tx, row.id, [item.id for item in edited]).values()
    changes = [
        ((it.remarked or it.verdict) == "right", (verdict or it.verdict) == "right")
        for it, verdict in marked_again(row, words.with_items(edited), typed)
    ]
    shown = [Correction(it.id, *_texts(words.find([it.id])[0]), *_texts(it)) for it in edited]
    return Corrections(shown, changes.count((False, True)), changes.count((True, False)))


def take_corrections(tx: Tx, by: Player, class_id: str, assignment_id: str) -> None:
    """A word that has left the deck stays in the homework."""
    row = taught_assignment(tx, by, class_id, assignment_id)
    if not (edited := _edited(tx, row, words_of(tx, row))):
        return
    check_dealable(tx, row.terms, words := words_of(tx, row).with_items(edited))
    if assignments.locked_assignment(tx, row.id) != row:
        raise Conflict("This was changed elsewhere, so your change was not saved.")
    assignments.change_words(tx, row, words)
    assignments.change_assignment(tx, row.id, remarked_at=tx.now)
    typed = answers.typed_answers(tx, row.id, [item.id for item in edited])
    verdicts = [verdict for _, verdict in marked_again(row, words, typed.values())]
    answers.remark(tx, dict(zip(typed, verdicts, strict=True)))
    recount(tx, row, [*{each.player_id for each in typed.values()}])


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


def _edited(tx: Tx, row: AssignmentRow, words: Deck) -> list[Item]:
    with suppress(NotFound):
        current = open_deck(tx, row.terms.deck).find(words.places)
        return [it for it in current if _asked(it) != _asked(words.find([it.id])[0])]
    return []


def _asked(item: Item) -> object:
    return item.cue, item.response, item.cloze


def _texts(item: Item) -> tuple[str, str]:
    return item.cloze or item.cue.text, item.response.text

"""Offering a teacher the edits that a deck has had since it was set, and marking again by them."""

from contextlib import suppress
from dataclasses import dataclass

from wordhall.refusals import Conflict, NotFound
from wordhall.site.classes.access import taught_assignment
from wordhall.site.classes.dealing import check_dealable
from wordhall.site.classes.marks.judging import marked_again
from wordhall.site.classes.marks.study import recount
from wordhall.site.classes.queries import answers, assignments
from wordhall.site.classes.queries.assignments import AssignmentRow, words_of
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.decks.source import open_deck
from wordhall.study.cards import has_side
from wordhall.study.questions import sides_of
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.decks.history import PRODUCE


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
    words, shown = _corrected(tx, row)
    typed = answers.typed_answers(tx, row.id, [item.id for item in shown]).values()
    changes = [
        ((it.remarked or it.verdict) == "right", (verdict or it.verdict) == "right")
        for it, verdict in marked_again(row, words, typed)
    ]
    return Corrections(shown, changes.count((False, True)), changes.count((True, False)))


def take_corrections(tx: Tx, by: Player, class_id: str, assignment_id: str) -> None:
    """A word that has left the deck stays in the homework."""
    row = taught_assignment(tx, by, class_id, assignment_id)
    words, edited = _corrected(tx, row)
    if not edited:
        return
    check_dealable(tx, row.terms, words)
    if assignments.locked_assignment(tx, row.id) != row:
        raise Conflict("This was changed elsewhere, so your change was not saved.")
    assignments.change_words(tx, row, words)
    assignments.change_assignment(tx, row.id, remarked_at=tx.now)
    typed = answers.typed_answers(tx, row.id, [item.id for item in edited])
    verdicts = [verdict for _, verdict in marked_again(row, words, typed.values())]
    answers.remark(tx, dict(zip(typed, verdicts, strict=True)))
    recount(tx, row, [*{each.player_id for each in typed.values()}])


def _corrected(tx: Tx, row: AssignmentRow) -> tuple[Deck, list[Correction]]:
    kept = words_of(tx, row)
    words = kept.with_items(edited := _edited(tx, row, kept))
    was = {item.id: _texts(item) for item in kept.find(item.id for item in edited)}
    if row.terms.goal in ("test", "round") and row.remarked_at is None:
        # Before format 3, homework took an edit at once, and its answers kept their marks.
        for item_id, prompt, expected, side in answers.questions_asked(tx, row.id):
            if any(
                sides_of(it, side)[1].text != expected
                for it in kept.find([item_id])
                if has_side(it, side)
            ):
                was.setdefault(
                    item_id, (expected, prompt) if side == PRODUCE else (prompt, expected)
                )
    return words, [Correction(it.id, *was[it.id], *_texts(it)) for it in words.part(was).items]


def _edited(tx: Tx, row: AssignmentRow, words: Deck) -> list[Item]:
    with suppress(NotFound):
        current = open_deck(tx, row.terms.deck).find(words.places)
        return [it for it in current if _asked(it) != _asked(words.find([it.id])[0])]
    return []


def _asked(item: Item) -> object:
    return item.cue, item.response, item.cloze


def _texts(item: Item) -> tuple[str, str]:
    return item.cloze or item.cue.text, item.response.text

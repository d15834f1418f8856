"""What a learner did with no connection, and their browser sends afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Literal

from wordhall.errors import BadInput
from wordhall.site.common import Player, Tx, digest
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning.answering import carry_out, time_given
from wordhall.site.learning.sitting import Sitting
from wordhall.study.cards import Step, read_card_id
from wordhall.study.learner import Reply


@dataclass(frozen=True)
class LateAction:
    """`key` tells a repeat. An answer that `may_have_arrived` counts only if its `card` waits.

    One that was `right_for` what was then expected stays right, though the item has been edited.
    """

    key: str
    card: str
    at: float
    action: Literal["answer", "overrule", "undo", "set_aside", "note"] = "answer"
    step: Step = "type"
    text: str = ""
    knew: bool | None = None
    grade: Literal[1, 2, 3, 4] | None = None
    may_have_arrived: bool = False
    right_for: str | None = None


def take_late(tx: Tx, player: Player, deck: str, actions: Sequence[LateAction]) -> int:
    """Returns how many were passed over, as those are whose word has left the deck."""
    return carry_out(tx, player, deck, partial(_take_all, actions))


def _take_all(actions: Sequence[LateAction], sitting: Sitting) -> int:
    # A slip leaves no key, but all that came before a key that is there has been taken.
    is_new = (not sitting.stored.earlier_request(digest(it.key)) for it in reversed(actions))
    new = actions[len(actions) - sum(takewhile(bool, is_new)) :]
    passed_over = 0
    for each in {each.key: each for each in new}.values():
        sitting.notebook.request = RequestKey(digest(each.key), digest(repr(each)))
        try:
            _take(sitting, each)
        except BadInput:
            passed_over += 1
    return passed_over


def _take(sitting: Sitting, late: LateAction) -> None:
    learner, then = sitting.learner, time_given(sitting, late.at)
    item_id = read_card_id(late.card)[2]
    match late.action:
        case "answer" if not late.may_have_arrived or learner.is_current(late.card):
            expected = learner.reveal(late.card, then).expected
            text = late.text if late.right_for in (None, expected) else expected
            learner.answer(late.card, Reply(text, late.knew, late.grade), then, late.step)
        case "overrule":
            learner.overrule(late.card, then, late.text, late=True)
        case "undo":
            learner.undo(late.card, then, late=True)
        case "set_aside":
            learner.change(item_id, "set_aside", sitting.now)
        case "note":
            learner.note(item_id, late.text, sitting.now)

"""The effect cards. Each decides what its card does, and says so with the game's ordinary events.

The rules do the rest for all of them: restart a running timer, end a move whose pair has turned
up, and end a game whose pairs are all up.
"""

from collections.abc import Callable, Sequence
from random import Random

from wordhall.games.memory.events import (
    CardsMoved,
    CardsTurned,
    ChancesChanged,
    LimitChanged,
    MemoryEvent,
    Noted,
)
from wordhall.games.memory.state import MemoryState, cards_of

__all__ = [
    "EFFECTS",
    "CardsMoved",
    "CardsTurned",
    "ChancesChanged",
    "LimitChanged",
    "Noted",
    "cards_of",
]

Effect = Callable[[MemoryState, Random], Sequence[MemoryEvent]]
"""It gets the state in which its own card, `state.flipped`, has just turned up."""


def timer(state: MemoryState, chance: Random) -> Sequence[MemoryEvent]:
    if state.deal.move_seconds is None:
        return [Noted(code="no_limit_to_double")]
    moves = state.limit_moves + 3
    return [LimitChanged(2, moves), Noted(code="limit_doubled", values={"moves": moves})]


def shuffle(state: MemoryState, chance: Random) -> Sequence[MemoryEvent]:
    # Any order but the old one: forcing every card to move would tell where each is not.
    others = [card for card in state.order if card != state.flipped]
    dealt = others.copy()
    while dealt == others:
        chance.shuffle(dealt)
    order = tuple(card if card == state.flipped else dealt.pop(0) for card in state.order)
    return [CardsMoved(order), Noted(code="shuffled")]


def retry(state: MemoryState, chance: Random) -> Sequence[MemoryEvent]:
    return [ChancesChanged(+1), Noted(code="retry_granted")]


def trick(state: MemoryState, chance: Random) -> Sequence[MemoryEvent]:
    if not state.matched:
        return [Noted(code="nothing_to_trick")]
    untouched = [item for item in state.unmatched if state.waiting not in cards_of(item)]
    lost, gained = chance.choice(state.matched), chance.choice(untouched or state.unmatched)
    hidden, shown = (state.deal.items[item].response.text for item in (lost, gained))
    return [
        CardsTurned(up=cards_of(gained), down=cards_of(lost)),
        Noted(code="tricked", values={"hidden": hidden, "shown": shown}),
    ]


EFFECTS: dict[str, Effect] = {"timer": timer, "shuffle": shuffle, "retry": retry, "trick": trick}

"""The memory game's rules."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from wordhall.errors import IllegalMove
from wordhall.games.context import Context, Instant
from wordhall.games.interface import (
    Deadline,
    Finished,
    Game,
    Result,
    Resumed,
    Seat,
    Shapes,
    Viewer,
    Waiting,
)
from wordhall.games.memory.dealing import MemoryOptions, deal_cards
from wordhall.games.memory.effects import EFFECTS
from wordhall.games.memory.events import (
    Awaited,
    CardsTurned,
    ChancesChanged,
    Flipped,
    MemoryEnded,
    MemoryEvent,
    Mismatched,
    MoveEnded,
    Noted,
    Paused,
)
from wordhall.games.memory.review import par
from wordhall.games.memory.state import Card, MemoryDeal, MemoryState, Mistake, partner_of
from wordhall.games.memory.view import MemoryView, show
from wordhall.games.protocols import Assignable, AssignedWords, Contested, Mark
from wordhall.messages import Message


@dataclass(frozen=True)
class Flip:
    """Turn up the card at a position, counted from 0."""

    position: int
    type: Literal["flip"] = "flip"


class MemoryRules(
    Game[MemoryOptions, MemoryDeal, MemoryState, Flip, MemoryEvent, MemoryView],
    Assignable,
    Contested,
):
    kind = "memory"
    shapes = Shapes(MemoryOptions, MemoryDeal, Flip, MemoryEvent, MemoryView)
    calm_options = {"effects": 0, "move_seconds": None}

    def deal(self, options: MemoryOptions, context: Context) -> MemoryDeal:
        return deal_cards(options, context)

    def merit(self, result: Result) -> float:
        """Fewest moves, and all who ran out of time last."""
        return -(result.score or 0) if result.outcome == "won" else -math.inf

    def is_practice(self, options: MemoryOptions) -> bool:
        return bool(options.words or options.items)

    def initial(self, deal: MemoryDeal) -> MemoryState:
        return MemoryState(deal, deal.order, seen=frozenset(deal.preview))

    def decide(
        self, state: MemoryState, seat: Seat, move: Flip, context: Context
    ) -> Sequence[MemoryEvent]:
        card = _card_to_flip(state, move.position, context.now)
        flipped = Flipped(card, context.now)
        state = flipped.apply(state)
        if effect := state.deal.effect_of(card):
            caused, waiting = _play_effect(state, effect, card), state.waiting
        elif state.waiting is None:
            caused, waiting = [], card
        else:
            caused, waiting = _second_card(state, state.waiting, card), state.waiting
        return [flipped, *caused, *_settle(self.fold(state, caused), waiting, context.now)]

    def tick(
        self, state: MemoryState, cause: Deadline | Resumed, context: Context
    ) -> Sequence[MemoryEvent]:
        if state.deadline is None:
            return []
        if isinstance(cause, Resumed):
            return [Paused(context.now - cause.since)] if state.deadline > cause.since else []
        return [MemoryEnded("lost", state.deadline)] if context.now >= state.deadline else []

    def is_quick(self, state: MemoryState, move: Flip) -> bool:
        return True

    def apply(self, state: MemoryState, event: MemoryEvent) -> MemoryState:
        return event.apply(state)

    def status(self, state: MemoryState) -> Waiting | Finished:
        if state.result is None:
            return Waiting((0,), state.deadline)
        pairs = len(state.deal.items)
        if state.result == "won":
            summary = Message(
                "{pairs} pairs in {moves} moves", code="pairs_found", pairs=pairs, moves=state.moves
            )
        else:
            summary = Message(
                "Out of time at {found} of {pairs} pairs",
                code="out_of_time",
                found=len(state.matched),
                pairs=pairs,
            )
        return Finished((Result(state.result, summary, state.moves, float(par(pairs))),))

    def view(self, state: MemoryState, viewer: Viewer) -> MemoryView:
        return show(state)

    def options_for(self, assigned: AssignedWords) -> MemoryOptions:
        return MemoryOptions(
            effects=assigned.effects,
            move_seconds=assigned.seconds,
            deck=assigned.deck,
            items=assigned.items,
        )

    def marks(self, state: MemoryState, seat: Seat) -> Sequence[Mark]:
        """Finding or forgetting a card's place does not show whether its word is known."""
        return [Mark(state.deal.items[each].id, None) for each in state.matched]

    def random_move(self, state: MemoryState, seat: Seat, context: Context) -> Flip:
        down = [place for place, card in enumerate(state.order) if card not in state.up]
        return Flip(context.chance.choice(down))


def _card_to_flip(state: MemoryState, position: int, now: Instant) -> Card:
    if state.deadline is not None and now >= state.deadline:
        raise IllegalMove("The time for this move has run out.", code="too_late")
    if not 0 <= position < len(state.order):
        raise IllegalMove(
            "There is no such card: the board has {size}.",
            code="off_the_board",
            size=len(state.order),
        )
    if state.order[position] in state.up:
        raise IllegalMove("That card is already up.", code="already_up")
    return state.order[position]


def _play_effect(state: MemoryState, effect: str, card: Card) -> Sequence[MemoryEvent]:
    if effect not in EFFECTS:
        return [Noted(code="effect_gone", values={"effect": effect.title()})]
    return EFFECTS[effect](state, Random(f"{state.deal.seed} {card}"))


def _second_card(state: MemoryState, first: Card, second: Card) -> Sequence[MemoryEvent]:
    if second == partner_of(first):
        return []
    mismatched = Mismatched(Mistake(first, second, forgotten=partner_of(first) in state.seen))
    if not state.retries:
        return [mismatched, CardsTurned(down=(first, second))]
    second_chance = Noted(code="retry_used")
    return [mismatched, CardsTurned(down=(second,)), ChancesChanged(-1), second_chance]


def _settle(state: MemoryState, waiting: Card | None, now: Instant) -> list[MemoryEvent]:
    """After any flip: the move goes on with a fresh timer, or ends; and the game may be won."""
    events: list[MemoryEvent] = []
    if waiting is not None:
        if waiting in state.up and partner_of(waiting) not in state.up:
            return [Awaited(waiting, now + state.move_seconds if state.move_seconds else None)]
        events.append(MoveEnded())
    return events if state.unmatched else [*events, MemoryEnded("won", now)]

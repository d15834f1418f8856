"""The hand game's rules."""

from collections.abc import Sequence

from wordhall.errors import BadInput
from wordhall.games.context import Context
from wordhall.games.frozen import replace
from wordhall.games.hand.model import (
    HandEnded,
    HandEvent,
    HandOptions,
    HandState,
    HandView,
    WordScored,
)
from wordhall.games.hand.outcome import score_word, solve_hand
from wordhall.games.interface import Finished, Game, Seat, Shapes, Viewer, Waiting
from wordhall.games.letters.dealing import deal_letters, same_letters
from wordhall.games.letters.judging import judge_word, legal_moves, words_of
from wordhall.games.letters.model import (
    Finish,
    LettersDeal,
    LettersMove,
    mark_hidden,
    result_of,
    show_clue,
    show_tiles,
    total_of,
)
from wordhall.games.protocols import Assignable, AssignedWords, Mark
from wordhall.messages import Message
from wordhall.search.hand_kernel import FULL_HAND_BONUS, LARGEST_HAND
from wordhall.words.decks.titles import title_message

HAND_SIZES = range(2, LARGEST_HAND + 1)
_LARGEST_QUICK_HAND = 10


class HandRules(
    Game[HandOptions, LettersDeal, HandState, LettersMove, HandEvent, HandView], Assignable
):
    kind = "hand"
    shapes = Shapes(HandOptions, LettersDeal, LettersMove, HandEvent, HandView)
    rewinds_in_play = True
    repeats_in_play = True

    def deal(self, options: HandOptions, context: Context) -> LettersDeal:
        if options.letters is not None and options.size is not None:
            raise BadInput("Choose the letters or a hand size, not both.", code="bad_hand")
        deal = deal_letters(options.letters, options, options.size, HAND_SIZES, context)
        return _solvable(deal, context)

    def deal_again(self, deal: LettersDeal, context: Context) -> LettersDeal:
        return _solvable(same_letters(deal, context), context)

    def is_practice(self, options: HandOptions) -> bool:
        return options.letters is not None or bool(options.items)

    def initial(self, deal: LettersDeal) -> HandState:
        return HandState(deal, held=bytes(deal.hand))

    def decide(
        self, state: HandState, seat: Seat, move: LettersMove, context: Context
    ) -> Sequence[HandEvent]:
        if isinstance(move, Finish):
            return [_end(state.deal, context)]
        word = judge_word(move.word, state.held, state.deal, context)
        scored = WordScored(score_word(word, state.deal.tiles, len(state.deal.hand)), tuple(word))
        return [scored, _end(state.deal, context)] if len(word) == len(state.held) else [scored]

    def is_quick(self, state: HandState, move: LettersMove) -> bool:
        return len(state.deal.hand) <= _LARGEST_QUICK_HAND

    def apply(self, state: HandState, event: HandEvent) -> HandState:
        if isinstance(event, HandEnded):
            return replace(state, solution=event.solution)
        held = bytearray(state.held)
        for tile in event.tiles:
            held.remove(tile)
        spent = state.spent + bytes(event.tiles)
        return replace(state, held=bytes(held), spent=spent, plays=(*state.plays, event.play))

    def status(self, state: HandState) -> Waiting | Finished:
        if state.solution is None:
            return Waiting((0,))
        total, best = total_of(state.plays), state.solution.total
        summary = Message(
            "{total} of {best} from {letters}",
            code="hand_total",
            total=total,
            best=best,
            letters=state.deal.letters.upper(),
        )
        return Finished((result_of(state.plays, state.solution, summary),))

    def view(self, state: HandState, viewer: Viewer) -> HandView:
        solution = state.solution
        return HandView(
            letters=state.deal.tiles.write_hand(state.held),
            tiles=show_tiles(state.deal, state.spent),
            language=state.deal.tiles.language,
            full_hand_bonus=FULL_HAND_BONUS,
            words=state.plays,
            total=total_of(state.plays),
            optimum=None if solution is None else solution.optimum,
            solution=solution,
            choice=state.deal.choice,
            chosen_size=state.deal.chosen_size,
            alphabet=state.deal.tiles.letters,
            vocabulary=state.deal.vocabulary,
            vocabulary_message=title_message(state.deal.vocabulary),
            clue=show_clue(state.deal, state.plays, over=solution is not None),
        )

    def options_for(self, assigned: AssignedWords) -> HandOptions:
        return HandOptions(deck=assigned.deck, items=assigned.items)

    def marks(self, state: HandState, seat: Seat) -> Sequence[Mark]:
        return mark_hidden(state.deal, state.plays, over=state.solution is not None)

    def is_done(self, state: HandState, seat: Seat) -> bool:
        return bool(self.marks(state, seat))

    def random_move(self, state: HandState, seat: Seat, context: Context) -> LettersMove:
        return context.chance.choice(legal_moves(state.held, state.deal, context))


def _solvable(deal: LettersDeal, context: Context) -> LettersDeal:
    """Where the solver has a limit, refuse now a game that could never end."""
    if context.solver_steps and len(deal.hand) > _LARGEST_QUICK_HAND:
        _end(deal, context)
    return deal


def _end(deal: LettersDeal, context: Context) -> HandEnded:
    words = words_of(deal, context)
    return HandEnded(solve_hand(bytes(deal.hand), words, deal.tiles, context.solver_steps))

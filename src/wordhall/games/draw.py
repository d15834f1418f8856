"""The draw game: seven letters, one word, measured against the most valuable word."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wordhall.games.context import Context
from wordhall.games.frozen import replace
from wordhall.games.interface import Finished, Game, Seat, Shapes, Viewer, Waiting
from wordhall.games.letters.dealing import deal_letters, same_letters
from wordhall.games.letters.judging import judge_word, legal_moves, words_of
from wordhall.games.letters.model import (
    Clue,
    Finish,
    LettersDeal,
    LettersMove,
    LettersOptions,
    Optimum,
    Play,
    Solution,
    Tile,
    WordsChoice,
    mark_hidden,
    result_of,
    show_clue,
    show_tiles,
    total_of,
)
from wordhall.games.protocols import Assignable, AssignedWords, Mark
from wordhall.messages import Message, MessageData
from wordhall.search.word_kernel import best_single_words
from wordhall.words.decks.titles import title_message
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList

DRAW_SIZE = 7


@dataclass(frozen=True)
class DrawOptions(LettersOptions):
    """Seven `letters` to play instead of random ones."""

    letters: str | None = None


@dataclass(frozen=True)
class DrawEnded:
    """The game's only event. `plays` holds the word, or nothing if the player gave up."""

    plays: tuple[Play, ...]
    tiles: tuple[int, ...]
    solution: Solution
    percent: float
    type: Literal["ended"] = "ended"


@dataclass(frozen=True)
class DrawState:
    deal: LettersDeal
    ending: DrawEnded | None = None


@dataclass(frozen=True)
class DrawView:
    """`words` holds the one word once it is played; the optimum and `percent` come with it."""

    letters: str
    tiles: tuple[Tile, ...]
    language: str
    words: tuple[Play, ...]
    total: int
    optimum: Optimum | None
    solution: Solution | None
    percent: float | None
    vocabulary: str | None
    vocabulary_message: MessageData | None
    clue: Clue | None
    choice: WordsChoice
    alphabet: tuple[str, ...]


def solve_draw(hand: Spelling, words: WordList, tiles: TileSet) -> Solution:
    best, common = best_single_words(words.graph, hand, tiles.packed_values)
    return Solution.of(best, common, tiles)


def percent_of(value: int, best: int) -> float:
    """To one decimal, with a half rounded up as people do, not to even as `round` does."""
    return (2000 * value + best) // (2 * best) / 10 if best else 100.0


class DrawRules(
    Game[DrawOptions, LettersDeal, DrawState, LettersMove, DrawEnded, DrawView], Assignable
):
    kind = "draw"
    shapes = Shapes(DrawOptions, LettersDeal, LettersMove, DrawEnded, DrawView)
    rewinds_in_play = True
    repeats_in_play = True

    def deal(self, options: DrawOptions, context: Context) -> LettersDeal:
        return deal_letters(
            options.letters, options, DRAW_SIZE, range(DRAW_SIZE, DRAW_SIZE + 1), context
        )

    def deal_again(self, deal: LettersDeal, context: Context) -> LettersDeal:
        return same_letters(deal, context)

    def is_practice(self, options: DrawOptions) -> bool:
        return options.letters is not None or bool(options.items)

    def initial(self, deal: LettersDeal) -> DrawState:
        return DrawState(deal)

    def decide(
        self, state: DrawState, seat: Seat, move: LettersMove, context: Context
    ) -> Sequence[DrawEnded]:
        deal, hand = state.deal, bytes(state.deal.hand)
        word = b"" if isinstance(move, Finish) else judge_word(move.word, hand, deal, context)
        plays = (Play(deal.tiles.write(word), deal.tiles.value(word)),) if word else ()
        solution = solve_draw(hand, words_of(deal, context), deal.tiles)
        percent = percent_of(total_of(plays), solution.total)
        return [DrawEnded(plays, tuple(word), solution, percent)]

    def is_quick(self, state: DrawState, move: LettersMove) -> bool:
        return True

    def apply(self, state: DrawState, event: DrawEnded) -> DrawState:
        return replace(state, ending=event)

    def status(self, state: DrawState) -> Waiting | Finished:
        if state.ending is None:
            return Waiting((0,))
        summary = Message(
            "{percent:.1f}% from {letters}",
            code="draw_percent",
            percent=state.ending.percent,
            letters=state.deal.letters.upper(),
        )
        return Finished((result_of(state.ending.plays, state.ending.solution, summary),))

    def view(self, state: DrawState, viewer: Viewer) -> DrawView:
        deal, ending = state.deal, state.ending
        tiles = show_tiles(deal, bytes(ending.tiles) if ending else b"")
        left = bytes(tile for tile, shown in zip(deal.hand, tiles, strict=True) if not shown.used)
        plays = ending.plays if ending else ()
        return DrawView(
            letters=deal.tiles.write_hand(left),
            tiles=tiles,
            language=deal.tiles.language,
            words=plays,
            total=total_of(plays),
            optimum=ending.solution.optimum if ending else None,
            solution=ending.solution if ending else None,
            percent=ending.percent if ending else None,
            choice=deal.choice,
            alphabet=deal.tiles.letters,
            vocabulary=deal.vocabulary,
            vocabulary_message=title_message(deal.vocabulary),
            clue=show_clue(deal, plays, over=ending is not None),
        )

    def options_for(self, assigned: AssignedWords) -> DrawOptions:
        return DrawOptions(deck=assigned.deck, items=assigned.items)

    def marks(self, state: DrawState, seat: Seat) -> Sequence[Mark]:
        return mark_hidden(state.deal, state.ending.plays, over=True) if state.ending else ()

    def random_move(self, state: DrawState, seat: Seat, context: Context) -> LettersMove:
        return context.chance.choice(legal_moves(bytes(state.deal.hand), state.deal, context))

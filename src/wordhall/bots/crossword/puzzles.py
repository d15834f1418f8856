"""Puzzles: turns that have one clear answer."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from random import Random
from typing import Literal
from unicodedata import normalize

from wordhall.bots.crossword.judging import Candidate, describe, ideas
from wordhall.bots.crossword.review import Turn, turns_of
from wordhall.errors import BadInput
from wordhall.games.context import WordStore
from wordhall.games.crossword.board import Placement
from wordhall.games.crossword.briefing import position_of
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.moves import Place, Play
from wordhall.games.crossword.plain_position import engine_for
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.sheet import BoardTile, RackTile, board_tile, rack_tile
from wordhall.games.crossword.view import CrosswordView
from wordhall.games.local_game import LocalGame
from wordhall.search.crossword.engine import Found
from wordhall.search.crossword.grid import BLANK, PREMIUMS, RACK_SIZE
from wordhall.words.commonness import Commonness
from wordhall.words.tiles import TileSet

Tag = Literal["bingo", "blank", "parallel", "hook", "endgame"]

_CLEAR_LEAD = 10  # points of equity
_ENDING_STEPS, _GAMES_TRIED = 30_000, 20


@dataclass(frozen=True)
class Puzzle:
    """What a solver is shown. If `common`, the answer forms only common words."""

    position: str
    tiles: TileSet
    premiums: tuple[str, ...]
    board: tuple[BoardTile, ...]
    rack: tuple[RackTile, ...]
    scores: tuple[int, ...]
    bag: int
    common: bool


@dataclass(frozen=True)
class PuzzleSolution:
    """Any of the `right` placements solves it: they are the answer, or as good."""

    answer: Candidate
    tags: tuple[Tag, ...]
    right: tuple[tuple[BoardTile, ...], ...]


@dataclass(frozen=True)
class Mined:
    puzzle: Puzzle
    solution: PuzzleSolution
    word_list: str

    def is_solved_by(self, move: Play | Place, word_store: WordStore) -> bool:
        """Raises `IllegalMove` for a play that is not legal."""
        words = word_store.word_list(self.word_list)
        position = CrosswordPosition.from_cgp(self.puzzle.position, words, self.puzzle.tiles)
        position.check(move)
        start, tiles = position.board.read(move)
        return describe(position, Found(start, tiles, 0, 0)).squares in self.solution.right


def from_self_play(words: str | None, common: bool, seed: int, word_store: WordStore) -> Mined:
    """One of the puzzles in a game that the expert bot plays against itself."""
    chance = Random(seed)
    for _ in range(_GAMES_TRIED):
        local = LocalGame(
            CrosswordRules(), CrosswordOptions(words=words), word_store, chance, lambda: 0
        )
        positions = []
        while not local.over:
            positions.append(position := position_of(local.view(local.state.mover), word_store))
            local.play(position.best("equity", common=common), local.state.mover)
        for position in chance.sample(positions[1:], len(positions) - 1):
            if mined := puzzle_at(position, local.deal.word_list, common):
                return mined
    raise BadInput("This word list is too small to make puzzles from.", code="no_puzzle")


def from_mistakes(
    view: CrosswordView, seats: Collection[int], word_store: WordStore
) -> Iterator[Mined]:
    """The puzzles that a player met in these seats, and did not solve."""
    for turn in turns_of(view, word_store):
        if turn.line.seat in seats and (mined := missed_at(turn, view.word_list)):
            yield mined


def from_turn(view: CrosswordView, number: int, word_store: WordStore) -> Mined | None:
    turn = next((turn for turn in turns_of(view, word_store) if turn.number == number), None)
    return missed_at(turn, view.word_list) if turn else None


def missed_at(turn: Turn, word_list: str) -> Mined | None:
    """The turn's puzzle, if it is one and its player did not solve it."""
    if not turn.can_judge:
        return None
    mined = puzzle_at(replace(turn.position, common=False), word_list, turn.position.common)
    is_solved = mined and describe(turn.position, turn.move).squares in mined.solution.right
    return None if is_solved else mined


def seats_named(view: CrosswordView, name: str) -> tuple[int, ...]:
    """The seat of a record that has this name, or the only one that has all its words."""

    def words_of(text: str | None) -> set[str]:
        return set(re.findall(r"[^\W_]+", normalize("NFKC", text or "").casefold()))

    wanted, names = words_of(name), [words_of(seat.name) for seat in view.seats]
    seats = [seat for seat, each in enumerate(names) if wanted == each]
    seats = seats or [seat for seat, each in enumerate(names) if wanted <= each]
    return tuple(seats) if len(seats) == 1 else ()


def puzzle_at(position: CrosswordPosition, word_list: str, common: bool) -> Mined | None:
    right = _far_ahead(position, common) if position.bag else _only_win(position, common)
    if not right or right[0].start < 0:
        return None
    board, tiles = position.board, position.board.tiles
    puzzle = Puzzle(
        position=position.cgp(),
        tiles=tiles,
        premiums=PREMIUMS,
        board=tuple(board_tile(at, code, tiles) for at, code in enumerate(board.squares) if code),
        rack=tuple(rack_tile(code, tiles) for code in position.rack_codes),
        scores=position.scores,
        bag=position.bag,
        common=common,
    )
    placed = tuple(describe(position, each).squares for each in right if each.start >= 0)
    solution = PuzzleSolution(describe(position, right[0]), _tags(position, right[0]), placed)
    return Mined(puzzle, solution, word_list)


def _far_ahead(position: CrosswordPosition, common: bool) -> list[Found]:
    """The best move, and then those as good, if no other idea comes near it."""
    asked = position.board.squares, position.rack_codes, position.bag
    moves = position.engine.moves(*asked)
    known = engine_for(position.words, position.board.tiles, Commonness.COMMON)
    two = list(islice(ideas(position, known.moves(*asked) if common else moves, 1), 2))
    if len(two) < 2 or two[0].equity - two[1].equity < _CLEAR_LEAD:
        return []
    return [two[0], *takewhile(lambda each: each.equity >= two[0].equity, moves)]


def _only_win(position: CrosswordPosition, common: bool) -> list[Found]:
    if not position.is_open_ending:
        return []
    ending, lead = (
        position.endgame_solver(steps=_ENDING_STEPS).solve(keep=2),
        position.situation.lead,
    )
    best, *others = ending.moves
    is_alone = ending.exact and others and lead + others[0].equity <= 0 < lead + best.equity
    if not is_alone or best.start < 0:
        return []
    plays = position.plays(common=common)
    return [best] if str(position.move_of(best)) in map(str, plays) else []


def _tags(position: CrosswordPosition, play: Found) -> tuple[Tag, ...]:
    """A hook adds a tile to a word across the play; a parallel play forms several."""
    crossing = position.board.score(Placement(play.start, play.tiles)).words[1:]
    facts: dict[Tag, bool] = {
        "bingo": len(play.tiles) == RACK_SIZE,
        "blank": any(code > BLANK for code in play.tiles),
        "parallel": len(crossing) > 1,
        "hook": len(crossing) == 1,
        "endgame": not position.bag,
    }
    return tuple(tag for tag, holds in facts.items() if holds)

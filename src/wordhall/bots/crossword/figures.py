"""The little that is worth keeping of one seat's review."""

from dataclasses import dataclass, replace
from typing import Literal

from wordhall.bots.crossword.grading import Reason
from wordhall.bots.crossword.judging import Candidate
from wordhall.bots.crossword.puzzles import missed_at
from wordhall.bots.crossword.review import ReviewedTurn, review_crossword, turns_of
from wordhall.games.context import WordStore
from wordhall.games.crossword.sheet import SheetLine, spelling_shown
from wordhall.games.crossword.view import CrosswordView
from wordhall.search.crossword.grid import RACK_SIZE
from wordhall.words.tiles import TileSet

MistakeKind = Literal["bingo", "phony", "score", "leave", "board", "ending"]

_KINDS: dict[Reason | None, MistakeKind] = {
    "wins": "ending",
    "ending": "ending",
    "score": "score",
    "leave": "leave",
    "board": "board",
    "odds": "board",
}


@dataclass(frozen=True)
class Mistake:
    """`word` is one that was missed. A turn with one clear answer has its position as `puzzle`."""

    turn: int
    kind: MistakeKind
    word: str | None = None
    puzzle: str | None = None


@dataclass(frozen=True)
class SeatFigures:
    """`accuracies` are those of the turns that could be judged."""

    bingos: int | None = None
    accuracies: tuple[float, ...] = ()
    mistakes: tuple[Mistake, ...] = ()


def figures_of(view: CrosswordView, seat: int, word_store: WordStore) -> SeatFigures:
    # A turn with no rack is not judged, which spares the work of the other seats.
    sheet = tuple(line if line.seat == seat else replace(line, rack=None) for line in view.sheet)
    view = replace(view, sheet=sheet)
    turns = zip(turns_of(view, word_store), review_crossword(view, word_store).turns, strict=True)
    own = [(turn, reviewed) for turn, reviewed in turns if reviewed.seat == seat]
    mistakes = []
    for turn, reviewed in own:
        if kind := _kind_of(reviewed, turn.line):
            word = _word_missed(reviewed, view.tiles) if kind in ("bingo", "score") else None
            mined = missed_at(turn, view.word_list)
            mistakes.append(
                Mistake(turn.number, kind, word, mined.puzzle.position if mined else None)
            )
    return SeatFigures(
        sum(_is_bingo(reviewed.played) and not turn.line.withdrawn for turn, reviewed in own),
        tuple(reviewed.accuracy for _, reviewed in own if reviewed.accuracy is not None),
        tuple(mistakes),
    )


def _kind_of(turn: ReviewedTurn, line: SheetLine) -> MistakeKind | None:
    if line.withdrawn:
        return "phony"
    if turn.verdict not in ("inaccuracy", "mistake", "blunder"):
        return None
    return "bingo" if turn.missed_bingo and _is_bingo(turn.best[0]) else _KINDS[turn.reason]


def _word_missed(turn: ReviewedTurn, tiles: TileSet) -> str | None:
    """The right word in the wrong place was not missed."""
    best, played = (spelling_shown(it.word or "", tiles) for it in (turn.best[0], turn.played))
    return tiles.write(best) if best and best != played else None


def _is_bingo(move: Candidate) -> bool:
    return len(move.squares) == RACK_SIZE

"""What a player is shown of a puzzle."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from wordhall.bots.crossword.judging import Candidate
from wordhall.bots.crossword.puzzles import Mined, Puzzle, Tag
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx, is_id
from wordhall.site.puzzles import queries
from wordhall.site.puzzles.queries import PuzzleRow
from wordhall.tournaments.glicko import UNRATED

MINED = TypeAdapter(Mined)


@dataclass(frozen=True)
class SetPuzzle:
    """`solved` is how the caller's first try went. Until they have had it, there is no `answer`.

    A mistake is set with the `game` in which its player made it.
    """

    id: str
    puzzle: Puzzle
    day: str | None
    rating: int
    your_rating: int
    solved: bool | None
    answer: Candidate | None
    tags: tuple[Tag, ...]
    game: str | None = None


def puzzle_for(tx: Tx, player: Player | None, puzzle_id: str) -> PuzzleRow:
    row = queries.find_puzzle(tx, id=puzzle_id) if is_id(puzzle_id) else None
    if row is None or row.owner_id not in (None, player and player.id):
        raise NotFound("There is no such puzzle.")
    return row


def show_puzzle(tx: Tx, player: Player | None, puzzle_id: str) -> SetPuzzle:
    mined = MINED.validate_json((row := puzzle_for(tx, player, puzzle_id)).content)
    solved = queries.first_try(tx, player.id, row.id) if player else None
    own = queries.solver_rating(tx, player.id) if player else UNRATED
    ratings = round(row.rating.rating), round(own.rating)
    shown, tags = (None, ()) if solved is None else (mined.solution.answer, mined.solution.tags)
    return SetPuzzle(row.id, mined.puzzle, row.day, *ratings, solved, shown, tags)

"""The analysis of one pasted position."""

from dataclasses import dataclass

from wordhall.bots.crossword.judging import BEST_SHOWN, Candidate, Judge, describe
from wordhall.errors import BadInput
from wordhall.games.context import Shelf
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.sheet import BoardTile, RackTile, board_tile, rack_tile
from wordhall.search.crossword.grid import PREMIUMS
from wordhall.words.tiles import TileSet


@dataclass(frozen=True)
class CrosswordAnalysis:
    """`count` is of all the plays. `best` goes by equity, which is an estimate unless `exact`."""

    tiles: TileSet
    language: str
    premiums: tuple[str, ...]
    board: tuple[BoardTile, ...]
    rack: tuple[RackTile, ...]
    bag: int
    scores: tuple[int, ...]
    count: int
    best: tuple[Candidate, ...]
    top_scores: tuple[Candidate, ...]
    best_common: Candidate | None
    exact: bool


def analyse_crossword(cgp: str, words: str | None, shelf: Shelf) -> CrosswordAnalysis:
    house = shelf.house_rules(words)
    position = CrosswordPosition.from_cgp(cgp, shelf.word_list(house.word_list), house.tiles)
    if not position.rack_codes:
        raise BadInput("The position has no rack. Give one after the board and a space.")
    squares, tiles, judge = position.board.squares, house.tiles, Judge(position)
    plays, common = position.engine.plays(squares, position.rack_codes), judge.best_common()
    return CrosswordAnalysis(
        tiles=tiles,
        language=tiles.language,
        premiums=PREMIUMS,
        board=tuple(board_tile(at, code, tiles) for at, code in enumerate(squares) if code),
        rack=tuple(rack_tile(code, tiles) for code in position.rack_codes),
        bag=position.bag,
        scores=position.scores,
        count=len(plays),
        best=tuple(describe(position, move) for move in judge.best()),
        top_scores=tuple(describe(position, play, False) for play in plays[:BEST_SHOWN]),
        best_common=describe(position, common) if common else None,
        exact=judge.exact,
    )

"""The bots that do not look ahead."""

from random import Random

from wordhall.bots.bot import Bot
from wordhall.games.crossword.moves import Exchange, Pass, ScoredPlay
from wordhall.games.crossword.plain_position import engine_for
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.search.crossword.engine import full_bag
from wordhall.search.crossword.grid import RACK_SIZE
from wordhall.words.commonness import Commonness

Choice = ScoredPlay | Exchange | Pass

_TURNS, _TILES_A_TURN = 13, 4


class GreedyBot(Bot):
    def choose(self, view: CrosswordPosition, chance: Random) -> Choice:
        return view.best("score")


class ExpertBot(Bot):
    def choose(self, view: CrosswordPosition, chance: Random) -> Choice:
        return view.best("equity")


class ModestBot(Bot):
    """Forms only common words, and paces itself to end a game for two near its `goal`."""

    def __init__(self, goal: int) -> None:
        self._goal = goal

    def choose(self, view: CrosswordPosition, chance: Random) -> Choice:
        engine = engine_for(view.words, view.board.tiles, Commonness.COMMON)
        plays = engine.plays(view.board.squares, view.rack_codes)
        if not plays:
            return view.best("score", common=True)
        aim = self._aim(view) * chance.uniform(0.6, 1.4)
        # Of the plays near its aim it takes a long one, which keeps the board open.
        near = plays.scored_near(aim, 4)
        return view.move_of(max(near, key=lambda play: len(play.tiles)))

    def _aim(self, view: CrosswordPosition) -> float:
        players, usual = len(view.scores), self._goal / _TURNS
        played = sum(map(bool, view.board.squares)) + _TILES_A_TURN * players - 1
        share = min(1, played / (len(full_bag(view.board.tiles)) - RACK_SIZE / 2))
        behind = self._goal * 2 / players * share - view.scores[0]
        return min(max(behind, usual / 4), 2.5 * usual)

"""The games that Wordhall hosts. Adding one takes a line here."""

from wordhall.games.connect.rules import ConnectRules
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.draw import DrawRules
from wordhall.games.hand.rules import HandRules
from wordhall.games.interface import AnyGame
from wordhall.games.memory.rules import MemoryRules

_ALL: list[AnyGame] = [
    HandRules(),
    DrawRules(),
    ConnectRules(),
    MemoryRules(),
    CrosswordRules(),
]

GAMES = {game.kind: game for game in _ALL}

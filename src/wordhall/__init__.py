"""Wordhall: word games on your own words, with the best play shown afterwards.

The public API is what `__all__` names here. Other modules are internal unless the docs name them.
"""

from wordhall.version import __version__

# Spelled out, since importing `typing` would slow every command's start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordhall.bots.bot import Bot
    from wordhall.errors import BadInput, IllegalMove, WordhallError
    from wordhall.games.connect.model import Line
    from wordhall.games.crossword.handicaps import Handicap
    from wordhall.games.crossword.moves import CrosswordPlay, Exchange, Pass
    from wordhall.games.crossword.position import CrosswordPosition
    from wordhall.games.letters.model import Play, Solution
    from wordhall.library.connect import ConnectGame
    from wordhall.library.crossword import CrosswordGame, crossword_position
    from wordhall.library.letters import DrawGame, HandGame
    from wordhall.library.match import play_match
    from wordhall.library.memory import MemoryGame
    from wordhall.library.records import review_record
    from wordhall.library.solving import solve
    from wordhall.library.sources import word_list
    from wordhall.library.study import Study
    from wordhall.words.lists.loading import SkippedWordsWarning
    from wordhall.words.word_list import WordList

__all__ = [
    "BadInput",
    "Bot",
    "ConnectGame",
    "CrosswordGame",
    "CrosswordPlay",
    "CrosswordPosition",
    "DrawGame",
    "Exchange",
    "HandGame",
    "Handicap",
    "IllegalMove",
    "Line",
    "MemoryGame",
    "Pass",
    "Play",
    "SkippedWordsWarning",
    "Solution",
    "Study",
    "WordList",
    "WordhallError",
    "__version__",
    "crossword_position",
    "play_match",
    "review_record",
    "solve",
    "word_list",
]

_HOMES = {
    "BadInput": "errors",
    "Bot": "bots.bot",
    "ConnectGame": "library.connect",
    "CrosswordGame": "library.crossword",
    "CrosswordPlay": "games.crossword.moves",
    "CrosswordPosition": "games.crossword.position",
    "DrawGame": "library.letters",
    "Exchange": "games.crossword.moves",
    "HandGame": "library.letters",
    "Handicap": "games.crossword.handicaps",
    "IllegalMove": "errors",
    "Line": "games.connect.model",
    "MemoryGame": "library.memory",
    "Pass": "games.crossword.moves",
    "Play": "games.letters.model",
    "SkippedWordsWarning": "words.lists.loading",
    "Solution": "games.letters.model",
    "Study": "library.study",
    "WordList": "words.word_list",
    "WordhallError": "errors",
    "crossword_position": "library.crossword",
    "play_match": "library.match",
    "review_record": "library.records",
    "solve": "library.solving",
    "word_list": "library.sources",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name is imported on first use, so that a command loads only what it needs."""
        if name not in _HOMES:
            raise AttributeError(f"module 'wordhall' has no attribute {name!r}")
        from importlib import import_module

        found = globals()[name] = getattr(import_module(f"wordhall.{_HOMES[name]}"), name)
        return found


def __dir__() -> list[str]:
    return __all__

"""The games that Wordhall hosts. Adding one takes a line here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, BinaryIO

from wordhall.games.connect.rules import ConnectRules
from wordhall.games.context import WordStore
from wordhall.games.crossword.gcg.reading import read_gcg
from wordhall.games.crossword.gcg.writing import write_gcg
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.draw import DrawRules
from wordhall.games.duplicate.rules import DuplicateRules
from wordhall.games.hand.rules import HandRules
from wordhall.games.interface import AnyGame, Record
from wordhall.games.memory.rules import MemoryRules
from wordhall.games.race.rules import RaceRules
from wordhall.games.round.rules import RoundRules

_ALL: list[AnyGame] = [
    HandRules(),
    DrawRules(),
    ConnectRules(),
    MemoryRules(),
    CrosswordRules(),
    RoundRules(),
    RaceRules(),
    DuplicateRules(),
]

GAMES = {game.kind: game for game in _ALL}


@dataclass(frozen=True)
class RecordFormat:
    """`read` takes a stored list's name; `write` takes a view in hindsight and the seats' names."""

    extension: str
    read: Callable[[BinaryIO, WordStore, str | None], Record]
    write: Callable[[Any, Sequence[str]], str]


RECORD_FORMATS = {"crossword": RecordFormat("gcg", read_gcg, write_gcg)}

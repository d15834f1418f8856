"""The hand game's data."""

from dataclasses import dataclass
from typing import Literal

from wordhall.games.hand.outcome import Play, Solution
from wordhall.games.letters import LettersDeal, Tile
from wordhall.words.tiles import Spelling


@dataclass(frozen=True)
class HandOptions:
    """Either the `letters` to play, or the `size` of a random hand."""

    letters: str | None = None
    size: int | None = None


@dataclass(frozen=True)
class PlayWord:
    word: str
    type: Literal["word"] = "word"


@dataclass(frozen=True)
class Finish:
    type: Literal["finish"] = "finish"


@dataclass(frozen=True)
class WordScored:
    play: Play
    tiles: tuple[int, ...]
    type: Literal["word_scored"] = "word_scored"


@dataclass(frozen=True)
class HandEnded:
    solution: Solution
    type: Literal["ended"] = "ended"


HandMove = PlayWord | Finish
HandEvent = WordScored | HandEnded


@dataclass(frozen=True)
class HandState:
    deal: LettersDeal
    held: Spelling
    spent: Spelling = b""
    plays: tuple[Play, ...] = ()
    solution: Solution | None = None


@dataclass(frozen=True)
class Optimum:
    total: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class HandView:
    """`letters` are those left. `optimum` and `solution`, its words scored, come at the end."""

    letters: str
    tiles: tuple[Tile, ...]
    language: str
    full_hand_bonus: int
    words: tuple[Play, ...]
    total: int
    optimum: Optimum | None
    solution: Solution | None

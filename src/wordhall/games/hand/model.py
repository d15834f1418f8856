"""The hand game's data."""

from dataclasses import dataclass
from typing import Literal

from wordhall.games.letters.model import (
    Clue,
    LettersDeal,
    LettersOptions,
    Optimum,
    Play,
    Solution,
    Tile,
    WordsChoice,
)
from wordhall.messages import MessageData
from wordhall.words.tiles import Spelling


@dataclass(frozen=True)
class HandOptions(LettersOptions):
    """Either the `letters` to play, or the `size` of a random hand."""

    letters: str | None = None
    size: int | None = None


@dataclass(frozen=True)
class WordScored:
    play: Play
    tiles: tuple[int, ...]
    type: Literal["word_scored"] = "word_scored"


@dataclass(frozen=True)
class HandEnded:
    solution: Solution
    type: Literal["ended"] = "ended"


HandEvent = WordScored | HandEnded


@dataclass(frozen=True)
class HandState:
    deal: LettersDeal
    held: Spelling
    spent: Spelling = b""
    plays: tuple[Play, ...] = ()
    solution: Solution | None = None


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
    vocabulary: str | None
    vocabulary_message: MessageData | None
    clue: Clue | None
    choice: WordsChoice
    chosen_size: int | None
    alphabet: tuple[str, ...]

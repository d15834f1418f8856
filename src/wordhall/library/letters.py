"""Playing the hand game and the draw game from Python."""

import time
from dataclasses import replace
from random import Random
from typing import Any, Generic, TypeVar

from wordhall.games.context import LocalWordStore
from wordhall.games.draw import DrawOptions, DrawRules, DrawView
from wordhall.games.hand.model import HandOptions, HandView
from wordhall.games.hand.rules import HandRules
from wordhall.games.letters.model import (
    Clue,
    Finish,
    LettersMove,
    Play,
    PlayWord,
    Side,
    Solution,
    Tile,
)
from wordhall.games.local_game import LocalGame
from wordhall.library.base import UndoableGame
from wordhall.library.sources import ValueSource, WordSource, word_store_of
from wordhall.words.decks.deck import Deck
from wordhall.words.files.streams import FilePath

View = TypeVar("View", HandView, DrawView)


def _word_store(
    words: WordSource, values: ValueSource, deck: FilePath | Deck | None
) -> LocalWordStore:
    word_store = word_store_of(words, values)
    if deck is None:
        return word_store
    from wordhall.library.memory import deck_of

    return replace(word_store, only_deck=deck_of(deck))


class _LettersGame(UndoableGame, Generic[View]):
    _local: LocalGame[Any, Any, Any, LettersMove, Any, View]

    def play(self, word: str) -> int:
        """Play a word and return its points. A refusal raises `IllegalMove` and costs nothing."""
        self._local.play(PlayWord(word))
        return self.plays[-1].points

    def finish(self) -> Solution:
        """End the game if it is still on, and return the best possible outcome."""
        while (solution := self._local.view().solution) is None:
            self._local.play(Finish())
        return solution

    @property
    def letters(self) -> str:
        """The letters left."""
        return self._local.view().letters

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles left, each with its `letter` and `value`."""
        return tuple(tile for tile in self._local.view().tiles if not tile.used)

    @property
    def plays(self) -> tuple[Play, ...]:
        return self._local.view().words

    @property
    def total(self) -> int:
        return self._local.view().total

    @property
    def clue(self) -> Clue | None:
        """With a deck: the hidden word's translation, and the word once it is found or missed."""
        return self._local.view().clue

    @property
    def over(self) -> bool:
        return self._local.over

    def __repr__(self) -> str:
        return f"<{type(self).__name__} letters={self.letters!r} total={self.total}>"


class HandGame(_LettersGame[HandView]):
    """One hand: the given `letters`, or `size` random ones (7 by default) drawn from `seed`.

    A `deck`, a built-in one's name or a file, has one of its words hidden in the hand.
    """

    def __init__(
        self,
        letters: str | None = None,
        *,
        size: int | None = None,
        words: WordSource = None,
        values: ValueSource = None,
        seed: int | None = None,
        deck: FilePath | Deck | None = None,
        hide: Side | None = None,
    ) -> None:
        options = HandOptions(letters, size, deck=None if deck is None else "", hide=hide)
        word_store = _word_store(words, values, deck)
        self._local = LocalGame(HandRules(), options, word_store, Random(seed), time.time)


class DrawGame(_LettersGame[DrawView]):
    """One word from seven letters: the given `letters`, or random ones drawn from `seed`."""

    def __init__(
        self,
        letters: str | None = None,
        *,
        words: WordSource = None,
        values: ValueSource = None,
        seed: int | None = None,
        deck: FilePath | Deck | None = None,
        hide: Side | None = None,
    ) -> None:
        options = DrawOptions(letters, deck=None if deck is None else "", hide=hide)
        word_store = _word_store(words, values, deck)
        self._local = LocalGame(DrawRules(), options, word_store, Random(seed), time.time)

    @property
    def percent(self) -> float | None:
        """The word's value as a share of the best possible, once the game is over."""
        return self._local.view().percent

"""Playing the memory game from Python."""

import time
import warnings
from collections.abc import Callable, Iterable
from os import fspath
from random import Random
from typing import Any

from wordhall.games.context import OneDeckStore
from wordhall.games.local_game import LocalGame
from wordhall.games.memory.dealing import MemoryOptions
from wordhall.games.memory.rules import Flip, MemoryRules
from wordhall.games.memory.view import MemoryView
from wordhall.library.base import CopyableGame
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Deck
from wordhall.words.decks.reader import DeckChoices, ParsedDeck, load_deck
from wordhall.words.files.streams import FilePath
from wordhall.words.lists.loading import SkippedWordsWarning


class MemoryGame(CopyableGame):
    """A board dealt from a built-in deck, by name, or from a deck file. `clock` gives seconds."""

    _local: LocalGame[Any, Any, Any, Any, Any, MemoryView]

    def __init__(
        self,
        deck: FilePath | Deck = MemoryOptions.deck,
        *,
        pairs: int | None = MemoryOptions.pairs,
        effects: int = MemoryOptions.effects,
        move_seconds: int | None = MemoryOptions.move_seconds,
        effect_kinds: Iterable[str] | None = None,
        seed: int | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        deck = deck_of(deck)
        kinds = None if effect_kinds is None else tuple(effect_kinds)
        options = MemoryOptions(pairs, effects, move_seconds, deck.title, kinds)
        self._local = LocalGame(MemoryRules(), options, OneDeckStore(deck), Random(seed), clock)

    def flip(self, position: int) -> None:
        """Turn up a card, counted from 0. A refusal raises `IllegalMove`."""
        self._local.play(Flip(position))

    @property
    def view(self) -> MemoryView:
        self._local.keep_time()
        return self._local.view()

    @property
    def over(self) -> bool:
        return self.view.result is not None


def deck_of(deck: FilePath | Deck) -> Deck:
    """A built-in deck by its name, or a file's."""
    if isinstance(deck, Deck):
        return deck
    return built_in_decks().get(fspath(deck)) or read_goal(deck).deck


def read_goal(path: FilePath, choices: DeckChoices | None = None) -> ParsedDeck:
    """A deck file of any format. Items that it skips are reported in a `SkippedWordsWarning`."""
    goal = load_deck(path, choices or DeckChoices())
    if goal.skipped:
        first = goal.skipped[0]
        message = f"{path}: Skipped {len(goal.skipped)}, first {first.place}: {first.reason}."
        warnings.warn(message, SkippedWordsWarning, stacklevel=3)
    return goal

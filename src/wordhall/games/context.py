"""All that rules may know of the world outside a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from wordhall.errors import BadInput
from wordhall.words.decks.deck import Deck, DeckSource, Item
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

Instant = float
"""Seconds since the epoch."""

MOST_CHOSEN = 500
"""Of the ids of items to deal first, any past this many are passed over."""


@dataclass(frozen=True)
class GameSettings:
    """The settings that new games start with. A deal copies what it needs of them."""

    tiles: TileSet
    word_list: str
    hand_size: int = 7
    title: str | None = None
    """The name of a list that was chosen in place of the default one."""


class WordStore(Protocol):
    """Where games find their words."""

    def game_settings(self, words: str | None = None) -> GameSettings:
        """With the default list, or with the stored one that `words` names."""

    def settings_in(self, language: str) -> GameSettings | None:
        """With a list in that language; with its tiles and no list; or None for no tiles."""

    def word_list(self, version: str) -> WordList: ...

    def deck(self, name: str) -> DeckSource: ...


class Priorities(Protocol):
    """What the player who starts a game most needs to meet."""

    def missed(self, deck: str) -> Sequence[str]:
        """The ids of the items missed lately, the latest first."""

    def wanted(self, deck: str) -> Sequence[str]:
        """The ids of the items to deal first."""

    def dealt(self, item_ids: Sequence[str]) -> None: ...


class _NoPriorities:
    def missed(self, deck: str) -> Sequence[str]:
        return ()

    def wanted(self, deck: str) -> Sequence[str]:
        return ()

    def dealt(self, item_ids: Sequence[str]) -> None:
        pass


_NO_PRIORITIES = _NoPriorities()


@dataclass(frozen=True)
class Context:
    now: Instant
    chance: Random
    word_store: WordStore
    solver_steps: int = 0
    """The most that solving a hand may take, or 0 for no limit."""
    priorities: Priorities = _NO_PRIORITIES

    def chosen(self, deck: str, item_ids: Sequence[str]) -> list[Item]:
        """The items that a game's options name, shuffled, with those missed lately in front."""
        if not item_ids:
            return []
        found, missed = (
            self.word_store.deck(deck).find(item_ids[:MOST_CHOSEN]),
            self.priorities.missed(deck),
        )
        return sorted(self.chance.sample(found, len(found)), key=lambda it: it.id not in missed)


class EmptyWordStore:
    """The word store of a game that needs no words."""

    def game_settings(self, words: str | None = None) -> GameSettings:
        raise LookupError("this word store is empty")

    def settings_in(self, language: str) -> GameSettings | None:
        from wordhall.words.tile_sets import TILE_SETS

        return GameSettings(TILE_SETS[language], word_list="") if language in TILE_SETS else None

    def word_list(self, version: str) -> WordList:
        raise LookupError("this word store is empty")

    def deck(self, name: str) -> DeckSource:
        raise LookupError("this word store is empty")


@dataclass(frozen=True)
class OneDeckStore(EmptyWordStore):
    """The word store of a memory game played with no site."""

    only: Deck

    def deck(self, name: str) -> DeckSource:
        return self.only


@dataclass(frozen=True)
class LocalWordStore(EmptyWordStore):
    """The word store of a game played with no site: a word list, its tiles, and perhaps a deck."""

    words: WordList
    tiles: TileSet
    only_deck: Deck | None = None

    def game_settings(self, words: str | None = None) -> GameSettings:
        return GameSettings(self.tiles, self.words.version)

    def settings_in(self, language: str) -> GameSettings | None:
        return (
            self.game_settings()
            if language == self.tiles.language
            else super().settings_in(language)
        )

    def deck(self, name: str) -> DeckSource:
        return self.only_deck or super().deck(name)

    def word_list(self, version: str) -> WordList:
        if version != self.words.version:
            raise BadInput("This game was dealt with another word list.")
        return self.words

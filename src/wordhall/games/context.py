"""All that rules may know of the world outside a game."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from wordhall.errors import BadInput
from wordhall.words.deck import Deck
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

Instant = float
"""Seconds since the epoch."""


@dataclass(frozen=True)
class HouseRules:
    """The settings that new games start with. A deal copies what it needs of them."""

    tiles: TileSet
    word_list: str
    hand_size: int = 7
    title: str | None = None
    """The name of a list that was chosen in place of the house's own."""


class Shelf(Protocol):
    """Where games find their words."""

    def house_rules(self, words: str | None = None) -> HouseRules:
        """With the house's own list, or with the stored one that `words` names."""

    def rules_in(self, language: str) -> HouseRules | None:
        """With a list in that language; with its tiles and no list; or None for no tiles."""

    def word_list(self, version: str) -> WordList: ...

    def deck(self, name: str) -> Deck: ...


@dataclass(frozen=True)
class Context:
    now: Instant
    chance: Random
    shelf: Shelf
    solver_steps: int = 0
    """The most that solving a hand may take, or 0 for no limit."""


class EmptyShelf:
    """The shelf of a game that needs no words."""

    def house_rules(self, words: str | None = None) -> HouseRules:
        raise LookupError("this shelf is empty")

    def rules_in(self, language: str) -> HouseRules | None:
        from wordhall.words.tile_sets import TILE_SETS

        return HouseRules(TILE_SETS[language], word_list="") if language in TILE_SETS else None

    def word_list(self, version: str) -> WordList:
        raise LookupError("this shelf is empty")

    def deck(self, name: str) -> Deck:
        raise LookupError("this shelf is empty")


@dataclass(frozen=True)
class DeckShelf(EmptyShelf):
    """The shelf of a memory game played with no site."""

    only: Deck

    def deck(self, name: str) -> Deck:
        return self.only


@dataclass(frozen=True)
class LocalShelf(EmptyShelf):
    """The shelf of a game played with no site: a word list, its tiles, and perhaps a deck."""

    words: WordList
    tiles: TileSet
    only_deck: Deck | None = None

    def house_rules(self, words: str | None = None) -> HouseRules:
        return HouseRules(self.tiles, self.words.version)

    def rules_in(self, language: str) -> HouseRules | None:
        return self.house_rules() if language == self.tiles.language else super().rules_in(language)

    def deck(self, name: str) -> Deck:
        return self.only_deck or super().deck(name)

    def word_list(self, version: str) -> WordList:
        if version != self.words.version:
            raise BadInput("This game was dealt with another word list.")
        return self.words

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


class Shelf(Protocol):
    """Where games find their words."""

    def house_rules(self) -> HouseRules: ...

    def word_list(self, version: str) -> WordList: ...

    def deck(self, name: str) -> Deck: ...


@dataclass(frozen=True)
class Context:
    now: Instant
    chance: Random
    shelf: Shelf


class EmptyShelf:
    """The shelf of a game that needs no words."""

    def house_rules(self) -> HouseRules:
        raise LookupError("this shelf is empty")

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
    """The shelf of a game played with no site: one word list, and tiles that spell it."""

    words: WordList
    tiles: TileSet

    def house_rules(self) -> HouseRules:
        return HouseRules(self.tiles, self.words.version)

    def word_list(self, version: str) -> WordList:
        if version != self.words.version:
            raise BadInput("This game was dealt with another word list.")
        return self.words

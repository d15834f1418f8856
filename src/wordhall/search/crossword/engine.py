"""The engine as Python sees it. Boards and racks are bytes of codes, as `grid` describes."""

import heapq
import threading
from array import array
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, overload
from weakref import WeakKeyDictionary

from wordhall.search.crossword.anagram_kernel import AnagramIndex
from wordhall.search.crossword.board_kernel import BoardKernel
from wordhall.search.crossword.grid import (
    BLANK,
    BLANKS,
    EVERYTHING,
    EXCHANGE,
    PASS,
    POINT,
    RACK_SIZE,
)
from wordhall.search.crossword.leaves import kinds_of, leaves_for, table_path, write_table, zeros
from wordhall.search.crossword.play_kernel import PlayFinder
from wordhall.search.crossword.rack_kernel import LeaveTable, Rack
from wordhall.search.crossword.training import train_leaves
from wordhall.words.commonness import Commonness
from wordhall.words.tile_sets import TILE_SETS
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

_indexes: WeakKeyDictionary[WordList, AnagramIndex] = WeakKeyDictionary()
_indexing, _training = threading.Lock(), threading.Lock()
_FEWEST_TO_LEARN_FROM, _FIRST_ROUNDS = 20_000, (15, 45)


class Found(NamedTuple):
    """A move: `start` may be `EXCHANGE` or `PASS`. `tiles` are the codes that leave the rack."""

    start: int
    tiles: bytes
    score: int
    equity: float

    @classmethod
    def at(cls, plays: Sequence[int], place: int) -> "Found":
        start, tiles, score, equity = plays[4 * place : 4 * place + 4]
        return cls(start, unpack(tiles), score, equity / POINT)


NO_MOVE = Found(PASS, b"", 0, 0)


class FoundPlays(Sequence[Found]):
    """Highest equity first. They are sorted, and made into objects, only when asked for."""

    def __init__(self, plays: "array[int]") -> None:
        self._plays = plays

    @property
    def score_sum(self) -> int:
        return sum(self._plays[2::4])

    @cached_property
    def order(self) -> list[int]:
        """Their places in the order of finding."""
        return sorted(range(len(self)), key=self._plays[3::4].__getitem__, reverse=True)

    def first(self, is_wanted: Callable[[Found], bool]) -> Found | None:
        return next(filter(is_wanted, self), None)

    def like(self, move: Found) -> Found | None:
        """With its equity. An exchange may have its tiles in any order."""
        tiles = sorted if move.start == EXCHANGE else list
        return self.first(
            lambda it: it.start == move.start and tiles(it.tiles) == tiles(move.tiles)
        )

    def scored_near(self, score: float, count: int) -> list[Found]:
        scores = self._plays[2::4]
        nearest = heapq.nsmallest(count, range(len(self)), lambda place: abs(scores[place] - score))
        return [Found.at(self._plays, place) for place in nearest]

    def __len__(self) -> int:
        return len(self._plays) // 4

    @overload
    def __getitem__(self, index: int) -> Found: ...
    @overload
    def __getitem__(self, index: slice) -> list[Found]: ...
    def __getitem__(self, index: int | slice) -> Found | list[Found]:
        if isinstance(index, slice):
            return [Found.at(self._plays, place) for place in self.order[index]]
        return Found.at(self._plays, self.order[index])


class Engine:
    """Searches for one list and tile set. It is cheap to make, and threads may share it.

    No play that it finds forms a word more obscure than `rarest`.
    """

    def __init__(self, words: WordList, tiles: TileSet, rarest: int = Commonness.VULGAR) -> None:
        self.words, self.tiles, self._rarest = words, tiles, int(rarest)
        self.bag = full_bag(tiles)
        self._idle: dict[bool, list[PlayFinder]] = {False: [], True: []}

    @cached_property
    def leaves(self) -> LeaveTable:
        """A built-in tile set that has no table gets one now, in a few seconds, and keeps it."""
        if table := leaves_for(self.words, self.tiles):
            return table
        if self.tiles.language not in TILE_SETS or len(self.words) < _FEWEST_TO_LEARN_FROM:
            return zeros(kinds_of(self.tiles))
        with _training:
            return leaves_for(self.words, self.tiles) or self._learn_leaves()

    def _learn_leaves(self) -> LeaveTable:
        table = train_leaves(Engine(self.words, self.tiles), _FIRST_ROUNDS, 1, 1, lambda: None)
        with suppress(OSError):
            write_table(table, table_path(self.words, self.tiles))
        return table

    def plays(self, board: bytes, rack: bytes) -> FoundPlays:
        """Every play, with its score as its equity."""
        return FoundPlays(self._find(board, rack, EVERYTHING, 0, False))

    def moves(self, board: bytes, rack: bytes, bag: int) -> FoundPlays:
        """Every play and exchange, by equity."""
        return FoundPlays(self._find(board, rack, EVERYTHING, bag, True))

    def top_score(self, board: bytes, rack: bytes, bag: int = 0) -> Found:
        """With no play, it exchanges every tile if the bag allows, or else passes."""
        return _last(self._find(board, rack, 0, bag, False))

    def top_equity(self, board: bytes, rack: bytes, bag: int) -> Found:
        return _last(self._find(board, rack, 0, bag, True))

    def finder(self, board: bytes, leaves: LeaveTable | None = None) -> PlayFinder:
        """A finder of the caller's own, for the kernels that play on from a board."""
        kernel = BoardKernel(_index_of(self.words), self.tiles.packed_values, self._rarest)
        kernel.load(board)
        rack = Rack(kernel, leaves or self.leaves)
        return PlayFinder(rack, self.bag, bag_for_exchange(self.tiles))

    def _find(
        self, board: bytes, rack: bytes, margin: int, bag: int, by_equity: bool
    ) -> "array[int]":
        try:
            finder = self._idle[by_equity].pop()
            finder.board.load(board)
        except IndexError:
            finder = self.finder(board, None if by_equity else zeros(kinds_of(self.tiles)))
        finder.find(rack, margin, bag, by_equity)
        found = finder.found()
        self._idle[by_equity].append(finder)
        return found


def full_bag(tiles: TileSet) -> bytes:
    """The codes of all of a game's tiles, blanks last."""
    return bytes(tile + 1 for tile in tiles.pouch()) + bytes([BLANK] * BLANKS)


def bag_for_exchange(tiles: TileSet) -> int:
    """The fewest tiles in the bag that allow one. Spanish rules ask only for those to be drawn."""
    return 1 if tiles.language == "es" else RACK_SIZE


def pack(tiles: Iterable[int]) -> int:
    return int.from_bytes(tiles, "little")


def unpack(tiles: int) -> bytes:
    return tiles.to_bytes(8, "little").rstrip(b"\0")


def _last(plays: "array[int]") -> Found:
    return Found.at(plays, len(plays) // 4 - 1) if plays else NO_MOVE


def _index_of(words: WordList) -> AnagramIndex:
    if (index := _indexes.get(words)) is None:
        with _indexing:
            index = _indexes.get(words) or AnagramIndex(words.graph, len(words.tiles.letters))
            _indexes[words] = index
    return index

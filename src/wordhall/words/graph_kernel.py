"""The packed word graph: a minimal acyclic automaton in one flat array of 64-bit nodes.

Siblings lie side by side in tile order, and each run of siblings comes after the runs that it
points to. Node 0 is no letter: it points to the root's run. Only this module knows the layout.
"""

from array import array
from collections.abc import Iterator, Mapping
from mmap import mmap
from typing import Any

import cython

LONGEST_WORD = 64


def _node(tile: int, commonness: int, is_last: int, child: int) -> int:
    return tile | commonness << 8 | is_last << 16 | child << 32


def _tile(node: int) -> int:
    return node & 63


def _commonness(node: int) -> int:
    """0 where no word ends at this node."""
    return node >> 8 & 7


def _is_last(node: int) -> bool:
    return node >> 16 & 1 == 1


def _child(node: int) -> int:
    return node >> 32


def _is_immutable(owner: object) -> bool:
    return isinstance(owner, bytes | mmap) and memoryview(owner).readonly


class WordGraph:
    """Reads a packed graph in place. It is checked once, so that no walk can leave the array."""

    def __init__(self, buffer: Any, tile_count: int) -> None:
        self.root = 0
        self.buffer = memoryview(buffer)
        if len(self.buffer) < 8 or len(self.buffer) % 8 or not _is_immutable(self.buffer.obj):
            raise ValueError("not a word graph")
        self.nodes = self.buffer.cast("Q")
        if not self._is_sound(tile_count):
            raise ValueError("a damaged word graph")
        self.root = _child(self.nodes[0])

    def _is_sound(self, tile_count: int) -> bool:
        run_start = 1
        for index in range(1, len(self.nodes)):
            node = self.nodes[index]
            if _tile(node) >= tile_count or _child(node) >= run_start:
                return False
            if _is_last(node):
                run_start = index + 1
        return run_start == len(self.nodes) and _child(self.nodes[0]) < run_start

    def commonness(self, spelling: bytes) -> int:
        """The word's commonness, or 0 where it is no word."""
        index = self.root
        node = 0
        for tile in spelling:
            if index == 0:
                return 0
            while _tile(self.nodes[index]) != tile:
                if _is_last(self.nodes[index]):
                    return 0
                index += 1
            node = self.nodes[index]
            index = _child(node)
        return _commonness(node)

    def _node_at(self, index: int) -> int:
        return self.nodes[index]

    def entries(self, start: bytes = b"") -> Iterator[tuple[bytes, int]]:
        """Every word that has this start, with its commonness, in tile order."""
        pending = [(self.root, b"")] if self.root else []
        while pending:
            index, prefix = pending.pop()
            node = self._node_at(index)
            word = prefix + bytes((_tile(node),))
            if not _is_last(node):
                pending.append((index + 1, prefix))
            if not (word.startswith(start) or start.startswith(word)):
                continue
            if _child(node):
                pending.append((_child(node), word))
            if _commonness(node) and len(word) >= len(start):
                yield word, _commonness(node)


class WordFinder:
    """Finds the words that a hand can spell. It keeps its arrays, and serves one thread at a time.

    For each word it leaves a length, a commonness level, and a key: the sum of the `weights`
    that the caller gave its tiles.
    """

    def __init__(self) -> None:
        self.held = [0] * 64
        self.weights = [0] * 64
        self.count = 0
        self._allocate(1024)

    def _allocate(self, room: int) -> None:
        self.keys = array("Q", [0]) * room
        self.lengths = array("H", [0]) * room
        self.levels = array("H", [0]) * room
        # Each step of the walk notes its tile and the step before; a word notes its last step.
        self.trail = array("q", [0]) * room
        self.ends = array("q", [0]) * room
        self.room = room

    def find(self, graph: WordGraph, hand: bytes) -> None:
        if graph is None or len(hand) > LONGEST_WORD:
            raise ValueError("needs a graph, and a hand no longer than the longest word")
        for tile in range(64):
            self.held[tile] = 0
        for tile in hand:
            if tile > 63:
                raise ValueError("not a tile")
            self.held[tile] += 1
        self.graph = graph
        while True:
            self.count, self.steps = 0, 1
            with cython.nogil:
                if graph.root:
                    self._walk(graph.root, 0, 0, 1)
            if self.steps < self.room:
                return
            self.count = 0
            self._allocate(4 * self.room + 1024)

    def _walk(self, index: int, parent: int, key: int, length: int) -> None:
        while True:
            node = self.graph.nodes[index]
            tile = _tile(node)
            if self.held[tile]:
                step = self.steps
                if step >= self.room:
                    return
                self.steps = step + 1
                self.trail[step] = parent << 6 | tile
                longer = key + self.weights[tile]
                # Written for every step and kept only for words: a branch here mispredicts.
                level = _commonness(node)
                self.keys[self.count] = longer
                self.lengths[self.count] = length
                self.levels[self.count] = level
                self.ends[self.count] = step
                self.count += level > 0
                if _child(node):
                    self.held[tile] -= 1
                    self._walk(_child(node), step, longer, length + 1)
                    self.held[tile] += 1
            if _is_last(node):
                return
            index += 1

    def spelling(self, word: int) -> bytes:
        if not 0 <= word < self.count:
            raise IndexError(word)
        tiles = bytearray(self.lengths[word])
        step = self.ends[word]
        for place in range(len(tiles) - 1, -1, -1):
            tiles[place] = self.trail[step] & 63
            step = self.trail[step] >> 6
        return bytes(tiles)


def pack_graph(words: Mapping[bytes, int]) -> bytes:
    """The graph of these spellings, each with its commonness."""
    return _Packer(words).finish()


class _Packer:
    def __init__(self, words: Mapping[bytes, int]) -> None:
        self.words = sorted(words)
        for word in self.words:
            if not (0 < len(word) <= LONGEST_WORD and max(word) < 63 and 0 < words[word] < 8):
                raise ValueError(f"not a spelling with a commonness: {word!r}")
        self.levels = bytes([words[word] for word in self.words])
        self.packed = bytearray(8)
        self.runs: dict[bytes, int] = {}

    def finish(self) -> bytes:
        root = self.pack(0, len(self.words), 0)
        self.packed[:8] = array("Q", [_node(0, 0, 0, root)]).tobytes()
        return bytes(self.packed)

    def pack(self, start: int, end: int, depth: int) -> int:
        """Pack what follows the prefix that words[start:end] share; return where its run begins."""
        if start == end:
            return 0
        siblings = [0] * 64
        size = 0
        while start < end:
            word = self.words[start]
            tile = word[depth]
            stop = start + 1
            while stop < end:
                other = self.words[stop]
                if other[depth] != tile:
                    break
                stop += 1
            ends_here = len(word) == depth + 1
            child = self.pack(start + ends_here, stop, depth + 1)
            siblings[size] = _node(tile, self.levels[start] * ends_here, stop == end, child)
            size += 1
            start = stop
        # Equal runs are stored once, which is all that minimising takes.
        run = array("Q", [siblings[index] for index in range(size)]).tobytes()
        if run not in self.runs:
            self.runs[run] = len(self.packed) // 8
            self.packed += run
        return self.runs[run]

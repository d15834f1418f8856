"""Every word that fits on the board, filed under its tiles taken in any order.

A *key* is the sum of the tiles' `weights`, so the key of a rack's tiles and a board's together is
one addition. Its top four bits count the tiles, and the rest are random: two different sets of
tiles share a key about once in 10^17 pairs.

A word is three numbers: its key; its `head`, the codes of its first eight tiles, one a byte; and
its `tail`, the other codes, with the word's commonness in the top byte.
"""

from random import Random

import cython

from wordhall.search.crossword.grid import SIZE
from wordhall.search.crossword.huge_pages import zeros

if not cython.compiled:
    from wordhall.words.graph_kernel import WordGraph, _child, _commonness, _is_last, _tile

    def lowest_bit(bits: int) -> int:
        return (bits & -bits).bit_length() - 1

    def passes(bits: int, key: int) -> int:
        """1 where a number from the sieve has both of the key's bits."""
        return int(bits & _sieve_bits(key) == _sieve_bits(key))

    def prefetch(address: object) -> None:
        """Compiled, this starts bringing some memory into the cache."""


# What a walk over the graph does with each word.
_COUNT, _TALLY, _FILE = 0, 1, 2
_TAIL = (1 << 56) - 1


def _sieve_bits(key: int) -> int:
    one = 1
    return one << (key >> 44 & 63) | one << (key >> 50 & 63)


def _mask_for(count: int) -> int:
    return (1 << count.bit_length()) - 1


class AnagramIndex:
    """Built in moments from a word graph, and then only read, so threads may share it."""

    def __init__(self, graph: "WordGraph", tile_count: int) -> None:
        if graph is None or not 0 < tile_count < 64:
            raise ValueError("needs a graph, and 1 to 63 tiles")
        chance = Random(0)
        weights = [0, *[1 << 60 | chance.getrandbits(56) for _ in range(63)]]
        self.weights = weights * 2  # a blank weighs what its letter does
        self.graph, self.tile_count = graph, 0
        self.alphabet = (1 << tile_count) - 1 << 1
        self.size = 0
        self._walk(_COUNT, self.graph.root, 0, 0, 0, 0)
        self.bucket_mask = _mask_for(self.size)
        self.sieve_mask = _mask_for(self.size // 6)
        self.hint_mask = _mask_for(self.size * 4)
        self.words = zeros("Q", 3 * self.size + 1)
        self.buckets = zeros("I", self.bucket_mask + 2)
        self.sieve = zeros("Q", self.sieve_mask + 1)
        self.hints = zeros("I", self.hint_mask + 1)
        self.rooms = zeros("Q", self.hint_mask + 1)
        self.runs = [0] * 256
        with cython.nogil:
            self._note_rooms(self.graph.root, 0)
            self._file_words()
        self.tile_count = tile_count

    def _file_words(self) -> None:
        """A counting sort, after which a bucket's words run from its entry to the next one's."""
        self._walk(_TALLY, self.graph.root, 0, 0, 0, 0)
        for bucket in range(1, len(self.buckets)):
            self.buckets[bucket] += self.buckets[bucket - 1]
        self._walk(_FILE, self.graph.root, 0, 0, 0, 0)

    def _walk(self, task: int, index: int, length: int, key: int, head: int, tail: int) -> None:
        while index and length < SIZE:
            node = self.graph.nodes[index]
            code = _tile(node) + 1
            longer = key + self.weights[code]
            new_head = head | code << 8 * length if length < 8 else head
            new_tail = tail if length < 8 else tail | code << 8 * (length - 8)
            if length and _commonness(node):
                if task == _COUNT:
                    self.size += 1
                elif task == _TALLY:
                    self.buckets[longer & self.bucket_mask] += 1
                else:
                    code = _commonness(node)
                    self._file(longer, new_head, new_tail | code << 56, length + 1)
            self._walk(task, _child(node), length + 1, longer, new_head, new_tail)
            index = 0 if _is_last(node) else index + 1

    def _file(self, key: int, head: int, tail: int, length: int) -> None:
        one = 1
        bucket = key & self.bucket_mask
        self.buckets[bucket] -= 1
        at = self.buckets[bucket]
        self.words[3 * at] = key
        self.words[3 * at + 1] = head
        self.words[3 * at + 2] = tail
        self.sieve[key >> 24 & self.sieve_mask] |= _sieve_bits(key)
        for place in range(length):
            code = (head if place < 8 else tail) >> 8 * (place & 7) & 63
            self.hints[key - self.weights[code] & self.hint_mask] |= one << (code & 31)

    def _note_rooms(self, index: int, length: int) -> int:
        """Returns a bit for each count of tiles that can finish a word; 7 stands for more too."""
        lengths = 0
        while index and length < SIZE:
            node = self.graph.nodes[index]
            for before in range(length + 1):
                shorter = self.runs[16 * (length - 1) + before] if before < length else 0
                self.runs[16 * length + before] = self.run_key(shorter, _tile(node) + 1)
            after = self._note_rooms(_child(node), length + 1) | (_commonness(node) > 0)
            for before in range(length):
                self.rooms[self.runs[16 * length + before] >> 24 & self.hint_mask] |= (
                    after << 8 * min(before, 7)
                )
            lengths |= after << 1 & 255 | after & 128
            index = 0 if _is_last(node) else index + 1
        return lengths

    def run_key(self, shorter: int, code: int) -> int:
        """A key for tiles in their order, from that of all but the last."""
        return (shorter * 3 + self.weights[code]) & _TAIL

    def room_around(self, run_key: int) -> int:
        """Bit `8 * before + after` is set where a word has the run with so many tiles around it."""
        return self.rooms[run_key >> 24 & self.hint_mask]

    def may_spell(self, key: int) -> bool:
        """False only where no word has this key. The sieve is small enough to stay in cache."""
        return passes(self.sieve[key >> 24 & self.sieve_mask], key) == 1

    def completions(self, key: int) -> int:
        """A bit for each code that makes a word of these tiles, and for a few that do not."""
        hint = self.hints[key & self.hint_mask]
        return (hint | hint << 32) & self.alphabet

    def commonness(self, key: int, head: int, tail: int) -> int:
        """0 where the tiles, in this order, are no word."""
        if self.may_spell(key):
            bucket = key & self.bucket_mask
            for at in range(self.buckets[bucket], self.buckets[bucket + 1]):
                if self.words[3 * at + 1] == head and self.words[3 * at + 2] & _TAIL == tail:
                    return self.words[3 * at + 2] >> 56
        return 0

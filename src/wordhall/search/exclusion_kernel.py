"""Solving games in which a move only ever rules out other moves, and who cannot move loses.

A position is a set of moves, held as bits. It falls into groups that do not affect each other,
each equal to a Nim heap (its Sprague-Grundy value). Only the small groups' values are worked out.
The largest is asked a cheaper question, "do you win beside this heap?", which ends at the first
winning move.

Sets live in `stack`, and are passed as their offset there; a call works above its argument.
"""

from array import array
from collections.abc import Sequence
from typing import Any

import cython

LOSS, WIN, UNKNOWN = 0, 1, 2
MOST_WORDS = 16
# A memo entry's facts: bit n says "the value is not n", and bits from KNOWN hold the value + 1.
KNOWN = 56
SETTLED_BY_SEARCH = 14


class ExclusionGame:
    """`exclusions[m]` has a bit for each move that move m rules out; it must be symmetric.

    All searches together stop after `steps`. One thread may use a game at a time.
    """

    def __init__(self, exclusions: Sequence[int], steps: int) -> None:
        size, self.words = len(exclusions), 0
        if size > 64 * MOST_WORDS:
            raise ValueError("too many moves")
        words = max(1, (size + 63) // 64)
        memo_bits = min(size // 6 + 4, 22 - words.bit_length())
        self.mixer, self.de_bruijn = 0x9E3779B97F4A7C15, 0x03F79D71B4CB0A89
        self.bit_places = [0] * 64
        self.frontier = [0] * 16
        for place in list(range(64)):
            self.bit_places[(int(self.de_bruijn) << place & 0xFFFFFFFFFFFFFFFF) >> 58] = place
        self.memo = array("Q", [0]) * ((words + 1) << memo_bits)
        # Each move deeper takes three sets.
        self.stack = array("Q", [0]) * (words * 3 * (size + 3))
        self.excluded = array("Q", [0]) * (words * (size + 1))
        self.size, self.words, self.shift, self.steps_left = size, words, 64 - memo_bits, steps
        for move, excluded in zip(range(size), exclusions, strict=True):
            self._load(excluded | 1 << move, self.excluded, move * words)

    def _load(self, moves: int, target: Any, start: int) -> None:
        if moves < 0 or moves.bit_length() > self.size or not self.words:
            raise ValueError("no such move")
        for word in range(self.words):
            target[start + word] = moves & 0xFFFFFFFFFFFFFFFF
            moves >>= 64

    def wins(self, moves: int) -> bool | None:
        """Whether the player to move wins. None where the steps ran out."""
        self._load(moves, self.stack, 0)
        with cython.nogil:
            verdict = self._wins(0, 0)
        return None if verdict == UNKNOWN else verdict == WIN

    def chance_to_win(self, moves: int, rounds: int, seed: int) -> float:
        """An estimate for the player to move: random play at first, and perfect play late on."""
        won, self.chance = 0, seed | 1
        for _round in range(rounds):
            self._load(moves, self.stack, 0)
            with cython.nogil:
                turn, count = 0, self._count(0)
                while count > SETTLED_BY_SEARCH:
                    self.chance = self.chance * self.mixer + 1
                    move = self._nth(0, (self.chance >> 33) % count)
                    for word in range(self.words):
                        self.stack[word] &= ~self.excluded[move * self.words + word]
                    turn, count = 1 - turn, self._count(0)
                # These small searches are outside the allowance.
                self.steps_left += 1 << 30
                verdict = self._wins(0, 0)
                self.steps_left -= 1 << 30
                won += (verdict == WIN) != turn
        return won / max(1.0, rounds)

    def _lowest(self, bits: int) -> int:
        return self.bit_places[(bits & (~bits + 1)) * self.de_bruijn >> 58]

    def _count(self, moves: int) -> int:
        count = 0
        for word in range(self.words):
            bits = self.stack[moves + word]
            while bits:
                bits &= bits - 1
                count += 1
        return count

    def _nth(self, moves: int, index: int) -> int:
        for word in range(self.words):
            bits = self.stack[moves + word]
            while bits:
                if index == 0:
                    return 64 * word + self._lowest(bits)
                bits &= bits - 1
                index -= 1
        return 0

    def _take_group(self, rest: int, group: int) -> None:
        """Move the first of `rest`, and all that is linked to it, into `group`."""
        words = self.words
        for word in range(words):
            self.stack[group + word] = self.frontier[word] = 0
        word = 0
        while not self.stack[rest + word]:
            word += 1
        self.frontier[word] = self.stack[rest + word] & (~self.stack[rest + word] + 1)
        while word < words:
            bits = self.frontier[word]
            if not bits:
                word += 1
                continue
            self.frontier[word] = bits & (bits - 1)
            move = 64 * word + self._lowest(bits)
            remains = 0
            for other in range(words):
                found = self.stack[rest + other] & self.excluded[move * words + other]
                self.stack[rest + other] ^= found
                self.stack[group + other] |= found
                self.frontier[other] |= found
                remains |= self.stack[rest + other]
            word = 0 if remains else words

    def _wins(self, moves: int, heap: int) -> int:
        """The verdict for the player to move in `moves` beside a Nim heap. Uses up `moves`."""
        words = self.words
        largest, group = moves + words, moves + 2 * words
        largest_size, left = 0, self._count(moves)
        while left:
            self._take_group(moves, group)
            size = self._count(group)
            left -= size
            if size > largest_size:
                size, largest_size = largest_size, size
                for word in range(words):
                    self.stack[largest + word], self.stack[group + word] = (
                        self.stack[group + word],
                        self.stack[largest + word],
                    )
            # One move, or two that exclude each other, is a heap of one.
            value = self._value(group) if size > 2 else size > 0
            if value < 0:
                return UNKNOWN
            heap ^= value
        if largest_size <= 2:
            return WIN if heap != (largest_size > 0) else LOSS
        return self._group_wins(largest, heap)

    def _value(self, group: int) -> int:
        """The heap beside which a group loses, or -1."""
        value = 0
        while True:
            verdict = self._group_wins(group, value)
            if verdict != WIN:
                return value if verdict == LOSS else -1
            value += 1

    def _slot(self, group: int) -> int:
        """Where the memo keeps a group's facts. Another group in that place is forgotten."""
        code = 0
        for word in range(self.words):
            code = (code ^ code >> 32 ^ self.stack[group + word]) * self.mixer
        slot = ((code ^ code >> 32) * self.mixer >> self.shift) * (self.words + 1)
        same = True
        for word in range(self.words):
            same &= self.memo[slot + 1 + word] == self.stack[group + word]
            self.memo[slot + 1 + word] = self.stack[group + word]
        if not same:
            self.memo[slot] = 0
        return slot

    def _group_wins(self, group: int, heap: int) -> int:
        facts, one, words = self.memo[self._slot(group)], 1, self.words
        if facts >> KNOWN:
            return LOSS if cython.cast(cython.int, facts >> KNOWN) == heap + 1 else WIN
        if heap >= KNOWN or self.steps_left <= 0:
            return UNKNOWN
        if facts >> heap & 1:
            return WIN
        verdict, after = WIN, group + words
        for word in range(words):
            bits = self.stack[group + word]
            while bits and verdict == WIN:
                self.steps_left -= 1
                row = (64 * word + self._lowest(bits)) * words
                bits &= bits - 1
                for other in range(words):
                    self.stack[after + other] = (
                        self.stack[group + other] & ~self.excluded[row + other]
                    )
                verdict = self._wins(after, heap)
        for smaller in range(heap):
            if verdict == WIN:
                verdict = self._group_wins(group, smaller)
        if verdict == UNKNOWN:
            return UNKNOWN
        # `verdict` is the opponent's best case: a LOSS for them is a win here.
        slot = self._slot(group)
        self.memo[slot] |= facts | (one << heap if verdict == LOSS else one * (heap + 1) << KNOWN)
        return WIN if verdict == LOSS else LOSS

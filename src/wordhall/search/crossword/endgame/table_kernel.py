"""The transposition table: what is known of positions that a search has met."""

from array import array

# Values are stored in 20 bits each, from this far below zero.
BOUNDLESS = (1 << 19) - 1
_BOUNDLESS, _VALUE = BOUNDLESS, (1 << 20) - 1
WORDS_AN_ENTRY = 3
_ODD, _ALL_BITS = 0xD6E8FEB86659FD93, (1 << 64) - 1


class TranspositionTable:
    """One thread's hold on `entries`, which threads share without a lock.

    An entry's key is stored mixed with its contents, so one that is half written matches nothing.
    After `read`, the value is proved to lie from `lower` to `upper`. A search within `budget`
    put it from `low_guess` to `high_guess`, and `move` names the move that last did well.
    """

    def __init__(self, entries: "array[int]") -> None:
        if entries is None:
            raise ValueError("needs entries")
        self.entries = entries
        self.pairs = len(self.entries) // (2 * WORDS_AN_ENTRY)
        if not self.pairs:
            raise ValueError("no room for a table")

    def clear(self) -> None:
        for at in range(len(self.entries)):
            self.entries[at] = 0

    def read(self, key: int) -> None:
        self.lower = self.low_guess = -_BOUNDLESS
        self.upper = self.high_guess = _BOUNDLESS
        self.budget = self.move = self.work = 0
        first = 6 * ((key >> 32) * self.pairs >> 32)
        for at in range(first, first + 6, 3):
            proved, guessed = self.entries[at + 1], self.entries[at + 2]
            if self.entries[at] ^ proved ^ guessed == key:
                self.lower, self.upper = _value(proved), _value(proved >> 20)
                self.low_guess, self.high_guess = _value(guessed), _value(guessed >> 20)
                self.budget, self.work = proved >> 40 & 255, proved >> 48
                self.move, self.at = guessed >> 40, at
                return
        # Of a pair, the entry that took less work to find gives way.
        is_first_dearer = self.entries[first + 1] >> 48 > self.entries[first + 4] >> 48
        self.at = first + 3 * is_first_dearer

    def write(
        self, key: int, value: int, move: int, is_proved: bool, budget: int, work: int
    ) -> None:
        """The value is a lower bound if it comes with a move, and else an upper one."""
        self.read(key)
        if budget != self.budget:
            self.low_guess, self.high_guess = -_BOUNDLESS, _BOUNDLESS
        if move and is_proved:
            self.lower = max(self.lower, value)
        elif is_proved:
            self.upper = min(self.upper, value)
        elif move:
            self.low_guess, self.high_guess = value, max(self.high_guess, value)
        else:
            self.low_guess, self.high_guess = min(self.low_guess, value), value
        proved = min(self.work + work, 65535)
        proved = (proved << 8 | budget) << 40 | _pair(self.lower, self.upper)
        guessed = move or self.move
        guessed = guessed << 40 | _pair(self.low_guess, self.high_guess)
        self.entries[self.at] = key ^ proved ^ guessed
        self.entries[self.at + 1] = proved
        self.entries[self.at + 2] = guessed


def _value(bits: int) -> int:
    value = bits & _VALUE
    return value - _BOUNDLESS


def _pair(low: int, high: int) -> int:
    bits = high + _BOUNDLESS
    return bits << 20 | low + _BOUNDLESS


def mix(bits: int) -> int:
    """A hash of 64 bits, in which every bit depends on all that were given."""
    bits = (bits ^ bits >> 32) * _ODD & _ALL_BITS
    bits = (bits ^ bits >> 29) * _ODD & _ALL_BITS
    return bits ^ bits >> 32

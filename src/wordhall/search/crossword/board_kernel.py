"""The board as the search needs it: what each empty square allows, kept up as tiles land.

Every square is held twice, numbered as a start is, so that a line down reads like a line across.
The sixteenth square of a line is always empty.
"""

import cython

from wordhall.search.crossword.grid import BLANK, DOWN, LETTER_FACTORS, SIZE, WORD_FACTORS

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import (
        AnagramIndex,
        lowest_bit,
    )

SLOTS = 16
"""How many boards can be saved at once."""
_ANY_ROOM = (1 << 64) - 1


def turned(square: int) -> int:
    """The same square, in the other direction."""
    return (square ^ DOWN) & DOWN | (square & 15) << 4 | square >> 4 & 15


class BoardKernel:
    """`values` are the tiles', in order. Words more obscure than `rarest` count as no words.

    For a tile placed along a line, `allowed` has a bit for each code that makes a word across that
    line, and `cross_points` is what that word's other tiles are worth. `filled` and `crossed` have
    a bit for each square of a line that holds a tile, or that is empty and has such a word. At the
    first square of a run of tiles, `allowed` holds the index's `room_around` that run.
    `laid` counts the tiles on the board by their codes on a rack.
    """

    def __init__(self, index: "AnagramIndex", values: bytes, rarest: int) -> None:
        if index is None or not 0 < len(values) == index.tile_count:
            raise ValueError("needs an index, and a value for each of its tiles")
        self.index, self.rarest = index, rarest
        if not cython.compiled:
            self.values, self.codes, self.allowed = [0] * 128, [0] * 512, [0] * 512
            self.letter_factors, self.word_factors = [0] * 512, [0] * 512
            self.cross_points, self.filled, self.crossed = [0] * 512, [0] * 32, [0] * 32
            self.known_heads, self.known_fillers = [0] * 4096, [0] * 4096
            self.saved_lines, self.saved_allowed = [0] * 64 * SLOTS, [0] * 512 * SLOTS
            self.laid, self.saved_laid = [0] * 65, [0] * 65 * SLOTS
            self.saved_codes, self.saved_points = [0] * 512 * SLOTS, [0] * 512 * SLOTS
        for tile, value in enumerate(values):
            self.values[tile + 1] = value
        self.load(bytes(SIZE * SIZE))

    def load(self, squares: bytes) -> None:
        """Set the board from its codes, row by row."""
        if self.index is None or squares is None or len(squares) != SIZE * SIZE:
            raise ValueError("not a board")
        for code in squares:
            if code and not (code < 2 * BLANK and 0 < code & BLANK - 1 <= self.index.tile_count):
                raise ValueError("not a tile")
        for square in range(512):
            self.codes[square] = 0
            self.allowed[square] = self.index.alphabet
            self.filled[square >> 4] = self.crossed[square >> 4] = 0
        for code in range(BLANK + 1):
            self.laid[code] = 0
        for place in range(SIZE * SIZE):
            square = place // SIZE * 16 + place % SIZE
            self.letter_factors[square] = self.letter_factors[turned(square)] = LETTER_FACTORS[
                place
            ]
            self.word_factors[square] = self.word_factors[turned(square)] = WORD_FACTORS[place]
            if squares[place]:
                self._set(square, squares[place])
        for square in range(512):
            if self.codes[square] and not (square & 15 and self.codes[square - 1]):
                self._refresh_ends(square)

    def is_empty(self) -> bool:
        for line in range(SIZE):
            if self.filled[line]:
                return False
        return True

    def eight_codes(self, square: int) -> int:
        """From this square on, one a byte. The compiler makes it a single load."""
        codes = 0
        for place in range(8):
            code = self.codes[square + place]
            codes |= code << 8 * place
        return codes

    def points(self, tiles: int) -> int:
        """The value of some packed tiles."""
        return self.values[tiles & 127] + self.points(tiles >> 8) if tiles else 0

    def place(self, start: int, tiles: int) -> None:
        """Lay a play that was found on this board. `tiles` holds its new codes, one a byte."""
        square, rest = start, tiles
        while rest:
            if not self.codes[square]:
                self._set(square, rest & 127)
                self._refresh_ends(turned(square))
                rest >>= 8
            square += 1
        self._refresh_ends(start)

    def _set(self, square: int, code: int) -> None:
        self.laid[min(code, BLANK)] += 1
        for _ in range(2):
            self.codes[square] = code
            self.filled[square >> 4] |= 1 << (square & 15)
            self.crossed[square >> 4] &= ~(1 << (square & 15))
            square = turned(square)

    def _refresh_ends(self, square: int) -> None:
        """Work out the squares before and after the run of tiles that holds this one."""
        first = last = square
        while first & 15 and self.codes[first - 1]:
            first -= 1
        while self.codes[last]:
            last += 1
        run = 0
        for square in range(first, last):
            run = self.index.run_key(run, self.codes[square])
        self.allowed[first] = self.index.room_around(run) if last - first > 1 else _ANY_ROOM
        if first & 15:
            self._refresh(first - 1)
        if last & 15 < SIZE:
            self._refresh(last)

    def _refresh(self, gap: int) -> None:
        """Which tiles would join the runs on either side of an empty square into a word."""
        first = gap
        while first & 15 and self.codes[first - 1]:
            first -= 1
        key = head = tail = 0
        points = 0
        square = first
        while square == gap or self.codes[square]:
            if square != gap:
                code = self.codes[square]
                key += self.index.weights[code]
                points += self.values[code]
                place = square - first
                if place < 8:
                    head |= (code & 63) << 8 * place
                else:
                    tail |= (code & 63) << 8 * (place - 8)
            square += 1
        allowed = self._gap_fillers(key, head, tail, gap - first)
        facing = turned(gap)
        self.allowed[facing] = allowed
        self.cross_points[facing] = points
        self.crossed[facing >> 4] |= 1 << (facing & 15)

    def _gap_fillers(self, key: int, head: int, tail: int, place: int) -> int:
        """Short patterns come round again and again, so their answers are remembered."""
        slot = (key >> 24) + place & 4095
        is_short = tail == 0 and place < 7 and head >> 56 == 0
        if is_short and self.known_heads[slot] == head:
            return self.known_fillers[slot]
        allowed = 0
        hints = self.index.completions(key)
        while hints:
            code = lowest_bit(hints)
            level = self.index.commonness(
                key + self.index.weights[code],
                head | code << 8 * place if place < 8 else head,
                tail if place < 8 else tail | code << 8 * (place - 8),
            )
            if 0 < level <= self.rarest:
                allowed |= hints & ~(hints - 1)
            hints &= hints - 1
        if is_short:
            self.known_heads[slot] = head
            self.known_fillers[slot] = allowed
        return allowed

    def save(self, slot: int) -> None:
        for square in range(512):
            self.saved_allowed[512 * slot + square] = self.allowed[square]
        for square in range(512):
            self.saved_points[512 * slot + square] = self.cross_points[square]
        for square in range(512):
            self.saved_codes[512 * slot + square] = self.codes[square]
        for code in range(65):
            self.saved_laid[65 * slot + code] = self.laid[code]
        for line in range(32):
            self.saved_lines[64 * slot + line] = self.filled[line]
            self.saved_lines[64 * slot + 32 + line] = self.crossed[line]

    def restore(self, slot: int) -> None:
        for square in range(512):
            self.allowed[square] = self.saved_allowed[512 * slot + square]
        for square in range(512):
            self.cross_points[square] = self.saved_points[512 * slot + square]
        for square in range(512):
            self.codes[square] = self.saved_codes[512 * slot + square]
        for code in range(65):
            self.laid[code] = self.saved_laid[65 * slot + code]
        for line in range(32):
            self.filled[line] = self.saved_lines[64 * slot + line]
            self.crossed[line] = self.saved_lines[64 * slot + 32 + line]

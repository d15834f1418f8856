"""Finding plays: every one, or only those near the best.

The old tiles of a span and a part of the rack make a key, and the index gives the words with
those tiles. Each is kept if it has the old tiles in their places and suits the words across it.
"""

from array import array

import cython

from wordhall.search.crossword.grid import (
    BINGO_BONUS,
    BLANK,
    EVERYTHING,
    EXCHANGE,
    POINT,
    RACK_SIZE,
)

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.lookup_kernel import Lookups
    from wordhall.search.crossword.rack_kernel import Rack
    from wordhall.search.crossword.span_kernel import Spans
    from wordhall.search.crossword.worth_kernel import Worth

# So wide that the floor stays where it starts.
_NO_MARGIN = 2 * EVERYTHING
# In each byte of eight codes, the bits that name a letter.
_LETTERS = 0x3F3F3F3F3F3F3F3F


def _mask_of(letters: int) -> int:
    """All of the letter's bits, in each byte that holds one."""
    carries = letters + _LETTERS & ~_LETTERS
    return carries - (carries >> 6)


class PlayFinder:
    """Serves one thread at a time.

    A play is four numbers: its start, its new tiles packed as a rack is, its score and its equity.
    While `tops_only`, a play is kept only if it outscores the earlier ones of its part of the rack.
    """

    def __init__(self, rack: "Rack", bag: bytes, bag_for_exchange: int = RACK_SIZE) -> None:
        self.spans, self.worth = Spans(rack), Worth(rack, bag)
        self.rack, self.bag_for_exchange = rack, bag_for_exchange
        self.board = self.rack.board
        self.plays = array("q", [0]) * (4 * 2048)
        self.count, self.tops_only = 0, False
        if not cython.compiled:
            self.offsets, self.weights, self.allowed = [0] * 8, [0] * 8, [0] * 8
        self.lookups = Lookups(self.spans)

    def find(self, rack: bytes, margin: int, bag: int, by_equity: bool) -> None:
        """Find the plays within `margin` of the best, and perhaps some that are further off.

        Exchanges are among them if the `bag` has enough tiles. Equity is the score alone unless
        `by_equity`.
        """
        if self.lookups is None:
            raise ValueError("the finder has not been set up")
        tiles = self.rack.pack(rack)
        if not 0 <= margin <= EVERYTHING:
            raise ValueError("the margin is out of range")
        with cython.nogil:
            self.search(tiles, margin, bag, by_equity)
        if self.overflowed or self.lookups.overflowed:
            raise MemoryError

    def found(self) -> "array[int]":
        """A copy of the plays. With a margin of 0, the last is the best."""
        copy = array("q")
        if self.count:
            copy.frombytes(memoryview(self.plays)[: 4 * self.count].cast("B"))
        return copy

    def search(self, tiles: int, margin: int, bag: int, by_equity: bool) -> None:
        if by_equity and bag <= 0:
            self.tops_only = margin == 0
            self.search_by_part(tiles)
            self.tops_only = False
            self._value_last_tiles(margin)
            return
        self.rack.load(tiles)
        self.overflowed = False
        if by_equity:
            self.worth.of_leaves(bag)
        else:
            self.worth.of_nothing()
        self._search(margin, bag if bag >= self.bag_for_exchange else 0)

    def search_by_part(self, tiles: int) -> None:
        """Every play. Its equity is its score's, plus the number of the rack's part in it."""
        self.rack.load(tiles)
        self.overflowed = False
        self.worth.number_parts()
        self._search(_NO_MARGIN, 0)

    def _value_last_tiles(self, margin: int) -> None:
        """Their worth depends on what they could score, so each part's plays were found first."""
        for at in range(0, 4 * self.count, 4):
            score = self.plays[at + 2]
            part = self.plays[at + 3] - POINT * score
            self.worth.top_scores[part] = max(self.worth.top_scores[part], score)
        self.worth.of_last_tiles()
        end = 4 * self.count
        self.margin, self.floor = margin, -EVERYTHING
        self.count = self.best = 0
        for at in range(0, end, 4):
            score = self.plays[at + 2]
            part = self.plays[at + 3] - POINT * score
            self._record(self.plays[at], self.plays[at + 1], score, self.rack.kept[part])

    def _search(self, margin: int, most_exchanged: int) -> None:
        self.margin, self.floor = margin, -EVERYTHING
        self.count = self.best = 0
        self.lookups.clear()
        if most_exchanged:
            self._add_exchanges(most_exchanged)
        if self.rack.size:
            self.spans.find(margin > 0)
            self._search_spans()

    def _add_exchanges(self, most: int) -> None:
        """They lose ties with plays."""
        for part in range(self.rack.part_count - 1, 0, -1):
            if self.rack.kept[part] > self.floor and self.rack.sizes[part] <= most:
                self._record(EXCHANGE, self.rack.tiles[part], 0, self.rack.kept[part] - 1)

    def _search_spans(self) -> None:
        while taken := self.spans.take(self.floor):
            for at in range(self.lookups.list_words(taken, self.floor)):
                span, number = self.lookups.ready[at], self.lookups.lists[at]
                if self.spans.bounds[span] > self.floor:
                    end = self.lookups.list_ends[number]
                    self._try_span(
                        self.spans.shapes[span], end - self.lookups.list_sizes[number], end
                    )

    def _try_span(self, shape: int, first: int, last: int) -> None:
        start, length = shape >> 12, (shape >> 4 & 15) + (shape >> 8 & 15)
        head, tail = self._letters(start, min(length, 8)), 0
        if length > 8:
            tail = self._letters(start + 8, length - 8)
        head_mask, tail_mask = _mask_of(head), _mask_of(tail)
        empty = ~self.board.filled[start >> 4] >> (start & 15) & (1 << length) - 1
        # Two squares with words across them weed out most words.
        crossed = self.board.crossed[start >> 4] >> (start & 15) & empty or empty
        one, other = lowest_bit(crossed), lowest_bit(crossed & crossed - 1 or crossed)
        one_allowed, other_allowed = (
            self.board.allowed[start + one],
            self.board.allowed[start + other],
        )
        one_half, one, other_half, other = one >> 3, 8 * (one & 7), other >> 3, 8 * (other & 7)
        while first < last:
            # Sifted a batch at a time, since a branch for each word would mispredict.
            fitting, end = 0, min(last, first + 64)
            if length <= 8:
                for at in range(end - 1, first - 1, -1):
                    code = self.lookups.words[3 * at]
                    fits = one_allowed >> (code >> one & 63) & other_allowed >> (code >> other & 63)
                    fitting = 2 * fitting + (fits & (code & head_mask == head))
            else:
                for at in range(end - 1, first - 1, -1):
                    code, rest = self.lookups.words[3 * at], self.lookups.words[3 * at + 1]
                    fits = one_allowed >> ((rest if one_half else code) >> one & 63)
                    fits &= other_allowed >> ((rest if other_half else code) >> other & 63)
                    fits &= (code & head_mask == head) & (rest & tail_mask == tail)
                    fitting = 2 * fitting + fits
            base = self._weigh_squares(start, length, empty) if fitting else 0
            while fitting:
                self._try_word(3 * (first + lowest_bit(fitting)), start, shape >> 4 & 15, base)
                fitting &= fitting - 1
            first = end

    def _letters(self, square: int, count: int) -> int:
        return self.board.eight_codes(square) & _LETTERS >> 8 * (8 - count)

    def _weigh_squares(self, start: int, length: int, empty: int) -> int:
        """Note what each new tile's value is multiplied by. Returns the rest of the score."""
        used = crosses = points = 0
        factor = 1
        while empty:
            place = lowest_bit(empty)
            empty &= empty - 1
            square = start + place
            is_crossed = self.board.crossed[square >> 4] >> (square & 15) & 1
            factor *= self.board.word_factors[square]
            self.offsets[used], self.allowed[used] = place, self.board.allowed[square]
            self.weights[used] = is_crossed * self.board.word_factors[square]
            crosses += self.weights[used] * self.board.cross_points[square]
            used += 1
        for new in range(used):
            self.weights[new] += factor
            self.weights[new] *= self.board.letter_factors[start + self.offsets[new]]
        for square in range(start, start + length):
            points += self.board.values[self.board.codes[square]]
        return points * factor + crosses + BINGO_BONUS * (used == RACK_SIZE)

    def _try_word(self, at: int, start: int, used: int, score: int) -> None:
        tiles, fits = 0, 1
        for new in range(used):
            offset = self.offsets[new]
            code = self.lookups.words[at + (offset >> 3)] >> 8 * (offset & 7) & 63
            fits &= self.allowed[new] >> code
            tiles |= code << 8 * new
            score += self.board.values[code] * self.weights[new]
        if not fits:
            return
        note = self.lookups.words[at + 2]
        part, first, second = note & 255, note >> 8 & 255, note >> 16 & 255
        if not first:
            self._record(start, tiles, score, self.rack.kept[part])
            return
        # A blank may be any of the new tiles that have its letter.
        blank = BLANK
        for one in range(used):
            if tiles >> 8 * one & 255 != first:
                continue
            marked = tiles | blank << 8 * one
            less = score - self.board.values[first] * self.weights[one]
            if not second:
                self._record(start, marked, less, self.rack.kept[part])
                continue
            for other in range(one + 1 if first == second else 0, used):
                if tiles >> 8 * other & 255 == second:
                    self._record(
                        start,
                        marked | blank << 8 * other,
                        less - self.board.values[second] * self.weights[other],
                        self.rack.kept[part],
                    )

    def _record(self, start: int, tiles: int, score: int, worth: int) -> None:
        equity = POINT * score + worth
        at = 4 * self.count
        if equity <= self.floor or (at + 4 > len(self.plays) and not self._grow_plays()):
            return
        if self.tops_only and not self._tops_its_part(worth, score):
            return
        self.plays[at] = start
        self.plays[at + 1] = tiles
        self.plays[at + 2] = score
        self.plays[at + 3] = equity
        self.best = at if equity > self.plays[self.best + 3] else self.best
        self.count += 1
        self.floor = max(self.floor, equity - self.margin)

    def _tops_its_part(self, part: int, score: int) -> bool:
        """Plays of one part keep the same tiles, so only its first top score can be the best."""
        top = self.worth.top_scores[part]
        if score <= top:
            return False
        floor = -EVERYTHING if top < 0 else POINT * top + part
        self.spans.groups.rule_out(part, POINT * score + part - floor)
        self.worth.top_scores[part] = score
        return True

    def _grow_plays(self) -> bool:
        self.overflowed = True
        self.plays = array("q", bytes(self.plays)) * 2
        self.overflowed = False
        return True

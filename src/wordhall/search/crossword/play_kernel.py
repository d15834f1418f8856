"""Finding plays: every one, or only those near the best.

The old tiles of a span and a part of the rack make a key, and the index gives the words with
those tiles. Each is kept if it has the old tiles in their places and suits the words across it.
Spans with the same old tiles and as many new ones share one list of words.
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
    from wordhall.search.crossword.lookup_kernel import Lookups
    from wordhall.search.crossword.rack_kernel import Rack
    from wordhall.search.crossword.span_kernel import Spans
    from wordhall.search.crossword.worth_kernel import Worth


class PlayFinder:
    """Serves one thread at a time.

    A play is four numbers: its start, its new tiles packed as a rack is, its score and its equity.
    """

    def __init__(self, rack: "Rack", bag: bytes, bag_for_exchange: int = RACK_SIZE) -> None:
        self.spans, self.worth = Spans(rack), Worth(rack, bag)
        self.rack, self.bag_for_exchange = rack, bag_for_exchange
        self.board = self.rack.board
        self.plays = array("q", [0]) * (4 * 2048)
        self.count = self.searches = 0
        if not cython.compiled:
            self.list_keys, self.list_searches = [0] * 1024, [0] * 1024
            self.list_starts, self.list_ends = [0] * 1024, [0] * 1024
            self.offsets, self.weights, self.allowed = [0] * 8, [0] * 8, [0] * 8
            self.fitting = [0] * 256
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
            self.search_by_part(tiles)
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
        self._search(EVERYTHING, 0)

    def _value_last_tiles(self, margin: int) -> None:
        """Their worth depends on what they could score, so every play was found first."""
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
        self.searches += 1
        if most_exchanged:
            self._add_exchanges(most_exchanged)
        if self.rack.size:
            self.spans.find(self.floor, margin > 0)
            self._search_spans()

    def _add_exchanges(self, most: int) -> None:
        """They lose ties with plays."""
        for part in range(self.rack.part_count - 1, 0, -1):
            if self.rack.sizes[part] <= most:
                self._record(EXCHANGE, self.rack.tiles[part], 0, self.rack.kept[part] - 1)

    def _search_spans(self) -> None:
        heap = self.spans.top_heap
        while heap >= 0 and self.spans.ceiling(heap) > self.floor:
            span = self.spans.heaps[heap]
            while span:
                if self.spans.bounds[span] > self.floor:
                    slot = self._word_list(
                        self.spans.keys[span],
                        self.spans.shapes[span] >> 13,
                        self.spans.ceiling(heap) - self.floor,
                    )
                    if self.list_ends[slot] > self.list_starts[slot]:
                        self._try_span(
                            self.spans.shapes[span], self.list_starts[slot], self.list_ends[slot]
                        )
                span = self.spans.following[span]
            heap -= 1

    def _word_list(self, key: int, used: int, slack: int) -> int:
        """The slot of the words that `used` tiles make with the old ones of `key`.

        Parts that fall `slack` short of their bound are left out. Ceilings only fall and the floor
        only rises, so no later span can miss them.
        """
        name = key + used * 1543
        slot = name & 1023
        if self.list_searches[slot] == self.searches and self.list_keys[slot] == name:
            return slot
        self.list_searches[slot] = self.searches
        self.list_keys[slot] = name
        self.list_starts[slot] = self.lookups.word_count
        self.lookups.ask(key, used if key else used + 8, slack)
        self.list_ends[slot] = self.lookups.word_count
        return slot

    def _try_span(self, shape: int, first: int, last: int) -> None:
        start, length = shape & 511, shape >> 9 & 15
        head = tail = head_mask = tail_mask = 0
        used = base = crosses = 0
        factor = 1
        byte = 255
        # The first and the last square with a word across it: they weed out most words.
        one = other = -1
        for place in range(length):
            square = start + place
            code = self.board.codes[square]
            if not code:
                is_crossed = self.board.crossed[square >> 4] >> (square & 15) & 1
                factor *= self.board.word_factors[square]
                crosses += (
                    is_crossed * self.board.word_factors[square] * self.board.cross_points[square]
                )
                self.offsets[used] = place
                self.allowed[used] = self.board.allowed[square]
                self.weights[used] = is_crossed * self.board.word_factors[square]
                other = used if is_crossed else other
                one = other if one < 0 else one
                used += 1
            elif place < 8:
                head |= (code & 63) << 8 * place
                head_mask |= byte << 8 * place
            else:
                tail |= (code & 63) << 8 * (place - 8)
                tail_mask |= byte << 8 * (place - 8)
            base += self.board.values[code]
        for new in range(used):
            self.weights[new] = (self.weights[new] + factor) * self.board.letter_factors[
                start + self.offsets[new]
            ]
        base = base * factor + crosses + BINGO_BONUS * (used == RACK_SIZE)
        one_allowed, other_allowed = self.allowed[max(one, 0)], self.allowed[max(other, 0)]
        one, other = self.offsets[max(one, 0)], self.offsets[max(other, 0)]
        one_half, one, other_half, other = one >> 3, 8 * (one & 7), other >> 3, 8 * (other & 7)
        while first < last:
            # Sifted a batch at a time, since a branch for each word would mispredict.
            count, end = 0, min(last, first + 256)
            if length <= 8:
                for at in range(first, end):
                    code = self.lookups.words[3 * at]
                    fits = one_allowed >> (code >> one & 63) & other_allowed >> (code >> other & 63)
                    self.fitting[count] = at
                    count += fits & (code & head_mask == head)
            else:
                for at in range(first, end):
                    code, rest = self.lookups.words[3 * at], self.lookups.words[3 * at + 1]
                    fits = one_allowed >> ((rest if one_half else code) >> one & 63)
                    fits &= other_allowed >> ((rest if other_half else code) >> other & 63)
                    self.fitting[count] = at
                    count += fits & (code & head_mask == head) & (rest & tail_mask == tail)
            for new in range(count):
                self._try_word(3 * self.fitting[new], start, used, base)
            first = end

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
        part, first, second = note & 255, note >> 8 & 255, note >> 16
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
        self.plays[at] = start
        self.plays[at + 1] = tiles
        self.plays[at + 2] = score
        self.plays[at + 3] = equity
        self.best = at if equity > self.plays[self.best + 3] else self.best
        self.count += 1
        self.floor = max(self.floor, equity - self.margin)

    def _grow_plays(self) -> bool:
        self.overflowed = True
        self.plays = array("q", bytes(self.plays)) * 2
        self.overflowed = False
        return True

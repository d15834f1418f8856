"""The exact search for a hand's best set of words.

Tiles get prices that cover every word (see `prices_kernel`). A word's loss is what its tiles cost
above its worth, and a tile left over loses its whole price, so an outcome is worth the hand's
price less its losses. The search places the most awkward tile first, tries its words by rising
loss, and turns back once the losses rule out beating the best outcome so far.
"""

from array import array

import cython

from wordhall.words.commonness import Commonness

if not cython.compiled:
    from wordhall.search.prices_kernel import Pricer, Stock
    from wordhall.words.graph_kernel import WordFinder, WordGraph

Outcome = list[tuple[int, bytes]]
"""Words, each after its points, best first."""

LARGEST_HAND = 30
FULL_HAND_BONUS = 50
BONUS = FULL_HAND_BONUS  # as a C number

# Worth orders outcomes by points, then by fewest uncommon words, then by best-known words.
GRAIN = 128  # the least difference in worth; it absorbs the rounding of the prices
UNCOMMON = 256 * GRAIN  # more than the commonness levels of 30 words add up to
POINT = 32 * UNCOMMON

ANY_LEVEL = 7
BANDS = 256
MEMO_BITS = 18
ENDLESS = 1 << 62


def word_points(value: int, length: int, hand_size: int) -> int:
    """The hand game's score for a word of `length` tiles whose values add up to `value`."""
    return value * length + (BONUS if length == hand_size else 0)


class HandSolver:
    """Keeps its arrays between hands, and serves one thread at a time."""

    def __init__(self) -> None:
        self.finder = WordFinder()
        self.stock = Stock()
        self.pricer = Pricer(self.stock)
        self.common = Commonness.COMMON
        self.order = [0] * 32
        self.starts = [0] * 32
        self.choices = [0.0] * 32
        self.chosen = [0] * 30
        self.best_words = [0] * 30
        self.slot_ends = array("i", [0]) * (32 * BANDS + 1)
        self.memo_keys = array("Q", [0]) * (1 << MEMO_BITS)
        self.memo_losses = array("q", [0]) * (1 << MEMO_BITS)
        self.memo_factor = 0x9E3779B97F4A7C15
        self._allocate(1024)

    def _allocate(self, room: int) -> None:
        self.keys, self.sorted_keys = array("Q", [0]) * room, array("Q", [0]) * room
        self.losses, self.sorted_losses = array("q", [0]) * room, array("q", [0]) * room
        self.words, self.sorted_words = array("i", [0]) * room, array("i", [0]) * room
        self.worths = array("q", [0]) * room
        self.slots = array("i", [0]) * room
        self.room = room

    def solve(
        self, graph: WordGraph, hand: bytes, values: bytes, steps: int = 0
    ) -> tuple[Outcome, Outcome | None]:
        """The best outcome; and the best with common words, where the first has another word.

        A step is a look at one word. If `steps` is not 0 and they run out, `steps_left` ends
        below 0 and the outcomes may not be the best.
        """
        self.steps_left = steps or ENDLESS
        if not 0 < len(hand) <= LARGEST_HAND or self.room == 0:
            raise ValueError("a hand has 1 to 30 tiles")
        for tile in hand:
            if tile > 62 or tile >= len(values):
                raise ValueError("a tile has no value")
        self.stock.lay_out(hand)
        one = 1
        for kind in range(self.stock.kinds):
            self.finder.weights[self.stock.tiles[kind]] = one << self.stock.shifts[kind]
        self.finder.find(graph, hand)
        if self.finder.count > self.room:
            self._allocate(2 * self.finder.count)
        best = self._best_outcome(hand, values, ANY_LEVEL)
        for index in range(self.best_size):
            if self.finder.levels[self.best_words[index]] > self.common:
                return best, self._best_outcome(hand, values, self.common)
        return best, None

    def _best_outcome(self, hand: bytes, values: bytes, rarest: int) -> Outcome:
        """The best of the words found whose commonness level is at most `rarest`."""
        size = len(hand)
        self.stock.lay_out(hand)
        self.tile_kinds = self.stock.kinds
        for kind in range(self.tile_kinds):
            self.stock.prices[kind] = values[self.stock.tiles[kind]]
        with cython.nogil:
            self._weigh_words(size, rarest)
            self.pricer.fit(self.keys, self.worths, self.count)
            self._widen()
        outcome = []
        for index in range(self.best_size):
            word = self.finder.spelling(self.best_words[index])
            value = 0
            for tile in word:
                value += values[tile]
            outcome.append((word_points(value, len(word), size), word))
        outcome.sort(reverse=True)
        return outcome

    def _weigh_words(self, hand_size: int, rarest: int) -> None:
        """List the words longest first with their worth, and take the best one as the outcome."""
        starts = self.starts
        for length in range(32):
            starts[length] = 0
        for word in range(self.finder.count):
            starts[self.finder.lengths[word]] += self.finder.levels[word] <= rarest
        # A word that uses the whole hand joins no other, so the search can do without it.
        self.count = longest = ticket = 0
        for length in range(hand_size - 1, 0, -1):
            size = starts[length]
            starts[length] = self.count
            self.count += size
            if size and not longest:
                longest = length
        # Thirty tiles make seven four-letter words, but prices alone allow for seven and a half.
        # So each of the longest words also takes a ticket, of which there are only so many.
        if longest and hand_size % longest:
            ticket = self.stock.add_kind(hand_size // longest)
        self.stock.tabulate()
        self.best = self.best_size = 0
        for word in range(self.finder.count):
            length, level = self.finder.lengths[word], self.finder.levels[word]
            if level > rarest:
                continue
            worth = POINT * word_points(self.stock.price(self.finder.keys[word]), length, hand_size)
            worth -= GRAIN * level + UNCOMMON * (level > self.common)
            if worth > self.best:
                self.best, self.best_size, self.best_words[0] = worth, 1, word
            if length < hand_size:
                place = starts[length]
                starts[length] += 1
                self.keys[place] = self.finder.keys[word] + (ticket if length == longest else 0)
                self.words[place], self.worths[place] = word, worth

    def _widen(self) -> None:
        """Allow ever more loss until an outcome turns up: a tight search is by far the cheaper."""
        widest = self.stock.price(self.stock.whole) - self.best - GRAIN
        for word in range(self.count):
            self.losses[word] = self.stock.price(self.keys[word]) - self.worths[word]
        allowed = POINT + widest // 48
        while widest >= 0:
            allowed = self.allowance = min(allowed, widest)
            self._order_kinds()
            self._sort_by_loss()
            self._clear_memo()
            self._search(self.stock.whole, 0, 0, 0)
            if self.allowance < allowed or allowed == widest or self.steps_left < 0:
                return
            allowed *= 2

    def _order_kinds(self) -> None:
        """Dear tiles with few allowed words come first, and tickets last."""
        choices = self.choices
        for kind in range(self.tile_kinds):
            choices[kind] = 0
        for word in range(self.count):
            if self.losses[word] <= self.allowance:
                for kind in range(self.tile_kinds):
                    choices[kind] += self.keys[word] & self.stock.masks[kind] != 0
        self.order[self.tile_kinds] = self.tile_kinds
        for kind in range(self.tile_kinds):
            choices[kind] /= self.stock.prices[kind] + POINT
            place = kind
            while place and choices[self.order[place - 1]] > choices[kind]:
                self.order[place] = self.order[place - 1]
                place -= 1
            self.order[place] = kind

    def _sort_by_loss(self) -> None:
        """Group the words by their first tile in `order`, then into bands of rising loss."""
        self.bands = min(BANDS, 4 + self.count // 8)
        self.band_shift = 0
        while self.allowance >> self.band_shift >= self.bands:
            self.band_shift += 1
        for slot in range(self.stock.kinds * self.bands + 1):
            self.slot_ends[slot] = 0
        for word in range(self.count):
            loss = self.losses[word]
            self.slots[word] = 0
            if loss <= self.allowance and self.worths[word] > 0:
                rank = 0
                while not self.keys[word] & self.stock.masks[self.order[rank]]:
                    rank += 1
                self.slots[word] = 1 + rank * self.bands + (loss >> self.band_shift)
                self.slot_ends[self.slots[word]] += 1
        total = 0
        for slot in range(self.stock.kinds * self.bands + 1):
            size = self.slot_ends[slot]
            self.slot_ends[slot] = total
            total += size
        for word in range(self.count):
            if self.slots[word]:
                place = self.slot_ends[self.slots[word]]
                self.slot_ends[self.slots[word]] += 1
                self.sorted_keys[place] = self.keys[word]
                self.sorted_losses[place] = self.losses[word]
                self.sorted_words[place] = self.words[word]

    def _clear_memo(self) -> None:
        """Size the memo to the hand, as clearing all of it would outlast a small search."""
        states = 1
        for kind in range(self.stock.kinds):
            states *= self.stock.counts[kind] + 1
        bits = 4
        while bits < MEMO_BITS and states >> bits > 8:
            bits += 1
        self.memo_shift = 64 - bits
        for slot in range(1 << bits):
            self.memo_keys[slot] = 0

    def _seen(self, left: int, loss: int) -> bool:
        """Whether these tiles were left before at no greater loss. Notes them if not."""
        slot = left * self.memo_factor >> self.memo_shift
        if self.memo_keys[slot] == left and self.memo_losses[slot] <= loss:
            return True
        self.memo_keys[slot], self.memo_losses[slot] = left, loss
        return False

    def _search(self, left: int, loss: int, rank: int, size: int) -> None:
        """Place the tiles `left`, after `size` words; the kinds before `rank` are used up."""
        if left == 0:
            self.allowance, self.best_size = loss - GRAIN, size
            for index in range(size):
                self.best_words[index] = self.chosen[index]
            return
        if self.steps_left < 0 or self._seen(left, loss):
            return
        while not left & self.stock.masks[self.order[rank]]:
            rank += 1
        kind, first = self.order[rank], rank * self.bands
        guards = self.stock.guards
        padded = left | guards
        place = self.slot_ends[first]
        last = self.slot_ends[first + 1 + ((self.allowance - loss) >> self.band_shift)]
        self.steps_left -= last - place + 1
        while place < last:
            # A word that needs more of a tile than is left borrows that tile's guard bit.
            if (padded - self.sorted_keys[place]) & guards == guards and (
                loss + self.sorted_losses[place] <= self.allowance
            ):
                self.chosen[size] = self.sorted_words[place]
                self._search(
                    left - self.sorted_keys[place], loss + self.sorted_losses[place], rank, size + 1
                )
                if loss > self.allowance:
                    return
                last = self.slot_ends[first + 1 + ((self.allowance - loss) >> self.band_shift)]
            place += 1
        loss += self.stock.prices[kind] * self.stock.count(left, kind)
        if loss <= self.allowance:
            self._search(left & ~self.stock.masks[kind], loss, rank, size)

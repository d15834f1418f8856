"""Looking keys up in the anagram index, many at a time.

Waiting for memory is most of a look-up's cost. So each step is done for a whole batch, and starts
fetching what the next step will read. Results are gathered as bits, or written always and counted
only where they are wanted, because a branch would mispredict.
"""

from array import array

import cython

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit, passes, prefetch
    from wordhall.search.crossword.span_kernel import Spans

_BATCH = 256


class Lookups:
    """Lists the words for spans. Those with the same old tiles and as many new ones share a list.

    A found word is three numbers: its head, its tail, and a note. A note is `list << 32 | part |
    first blank's code << 8 | second's << 16`. An *open* key lacks one blank.
    """

    def __init__(self, spans: "Spans") -> None:
        self.spans = spans
        if self.spans is None or self.spans.board is None:
            raise ValueError("needs spans")
        self.groups, self.rack = self.spans.groups, self.spans.rack
        self.index = self.rack.board.index
        self.words = array("Q", [0]) * (3 * 4096)
        if not cython.compiled:
            self.keys, self.notes, self.firsts, self.ends = ([0] * 384 for _ in range(4))
            self.open_keys, self.open_notes = [0] * 256, [0] * 256
            self.names, self.numbers = [0] * 1024, [0] * 1024
            self.list_ends, self.list_sizes = [0] * 4096, [0] * 4096
            self.askers, self.old_keys, self.ready, self.lists = ([0] * 64 for _ in range(4))
        self.searches = 0
        self.clear()

    def clear(self) -> None:
        self.word_count = self.list_count = self.key_count = self.open_count = 0
        self.overflowed = False
        self.searches += 1

    def list_words(self, taken: int, floor: int) -> int:
        """Counts the taken spans that have words, and puts them in `ready` beside their `lists`."""
        first = self.list_count
        self._name_lists(taken)
        for number in range(first, self.list_count):
            self._ask(number, self.askers[number - first], self.old_keys[number - first], floor)
        if self.key_count:
            self._read_words()
        count = 0
        for at in range(taken):
            number = self.lists[at]
            self.ready[count], self.lists[count] = self.spans.taken[at], number
            count += self.list_sizes[number] > 0
        return count

    def _name_lists(self, taken: int) -> None:
        """A list's name is made of its old tiles' key, its count of new ones, and the search's."""
        first = count = self.list_count
        for at in range(taken):
            span = self.spans.taken[at]
            shape = self.spans.shapes[span]
            start, used = shape >> 12, shape >> 4 & 15
            end = start + used + (shape >> 8 & 15)
            key = self.spans.key_totals[end] - self.spans.key_totals[start]
            name = key + (8 * self.searches + used) * 1543
            self.askers[count - first], self.old_keys[count - first] = span, key
            is_new, number = self.names[name & 1023] != name, self.numbers[name & 1023]
            self.names[name & 1023] = name
            self.lists[at] = self.numbers[name & 1023] = number + is_new * (count - number)
            count += is_new
        self.list_count = count

    def _ask(self, number: int, span: int, key: int, floor: int) -> None:
        """Queue the keys that a span's old tiles make with the parts that could pass the floor.

        Ceilings only fall and the floor only rises, so no later span can miss the other parts.
        """
        used, slack = self.spans.shapes[span] >> 4 & 15, self.spans.ceiling(span) - floor
        group = (key == 0) << 3 | used
        self.list_sizes[number] = 0
        note = number << 32
        first, last = 36 * group, 36 * group + self.groups.sizes[group]
        blanks_from = first + self.groups.plain_sizes[group]
        hits, mask = 0, self.index.sieve_mask
        for at in range(blanks_from - 1, first - 1, -1):
            whole = key + self.groups.keys[at]
            is_near = self.groups.shortfalls[at] < slack
            hits = 2 * hits + (passes(self.index.sieve[whole >> 24 & mask], whole) & is_near)
        while hits:
            at = first + lowest_bit(hits)
            hits &= hits - 1
            self._queue(key + self.groups.keys[at], note | self.groups.parts[at])
        for at in range(blanks_from, last):
            if self.groups.shortfalls[at] >= slack:
                continue
            part, whole = self.groups.parts[at], key + self.groups.keys[at]
            if self.rack.blanks[part] == 1:
                self._ask_open(whole, note | part)
                continue
            for code in range(1, self.index.tile_count + 1):
                self._ask_open(whole + self.index.weights[code], note | part | code << 8)
        if self.open_count:
            self._fill_blanks()
        if self.key_count >= _BATCH:
            self._read_words()

    def _queue(self, key: int, note: int) -> None:
        prefetch(cython.address(self.index.buckets[key & self.index.bucket_mask]))
        self.keys[self.key_count], self.notes[self.key_count] = key, note
        self.key_count += 1

    def _ask_open(self, key: int, note: int) -> None:
        if self.open_count == _BATCH:
            self._fill_blanks()
        prefetch(cython.address(self.index.hints[key & self.index.hint_mask]))
        self.open_keys[self.open_count] = key
        self.open_notes[self.open_count] = note
        self.open_count += 1

    def _fill_blanks(self) -> None:
        for at in range(self.open_count):
            key, note = self.open_keys[at], self.open_notes[at]
            # Two blanks take their letters in order, so that each pair comes once.
            first = note >> 8 & 255
            hints = self.index.completions(key) >> first << first
            hits, mask = 0, self.index.sieve_mask
            while hints:
                code = lowest_bit(hints)
                hints &= hints - 1
                whole = key + self.index.weights[code]
                found = passes(self.index.sieve[whole >> 24 & mask], whole)
                hits |= found << code
            while hits:
                code = lowest_bit(hits)
                hits &= hits - 1
                self._queue(key + self.index.weights[code], note | code << (16 if first else 8))
            if self.key_count >= _BATCH:
                self._read_words()
        self.open_count = 0

    def _read_words(self) -> None:
        count = self.key_count
        self.key_count = 0
        room = self.word_count + 1
        for at in range(count):
            bucket = self.keys[at] & self.index.bucket_mask
            self.firsts[at] = self.index.buckets[bucket]
            self.ends[at] = self.index.buckets[bucket + 1]
            prefetch(cython.address(self.index.words[3 * self.index.buckets[bucket]]))
            prefetch(cython.address(self.index.words[3 * self.index.buckets[bucket + 1]]))
            room += self.ends[at] - self.firsts[at]
        if 3 * room > len(self.words) and not self._grow(room):
            return
        new, rarest = self.word_count, self.rack.board.rarest
        for at in range(count):
            key, note, before = self.keys[at], self.notes[at], new
            for word in range(self.firsts[at], self.ends[at]):
                tail = self.index.words[3 * word + 2]
                self.words[3 * new] = self.index.words[3 * word + 1]
                self.words[3 * new + 1] = tail
                self.words[3 * new + 2] = note
                new += (self.index.words[3 * word] == key) & (tail >> 56 <= rarest)
            self.list_ends[note >> 32] = new
            self.list_sizes[note >> 32] += new - before
        self.word_count = new

    def _grow(self, room: int) -> bool:
        self.overflowed = True
        self.words = array("Q", bytes(self.words) + bytes(24 * room))
        self.overflowed = False
        return True

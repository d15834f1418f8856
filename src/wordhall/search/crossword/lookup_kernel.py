"""Looking keys up in the anagram index, many at a time.

Waiting for memory is most of a look-up's cost. So each step is done for a whole batch, and starts
fetching what the next step will read. Results are written always and counted only where they are
wanted, because a branch would mispredict.
"""

from array import array

import cython

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit, passes, prefetch
    from wordhall.search.crossword.span_kernel import Spans

_BATCH = 256


class Lookups:
    """A found word is three numbers: its head, its tail, and a note.

    A note is `part | first blank's code << 8 | second's << 16`. An *open* key lacks one blank.
    """

    def __init__(self, spans: "Spans") -> None:
        self.spans = spans
        if self.spans is None or self.spans.board is None:
            raise ValueError("needs spans")
        self.rack = self.spans.rack
        self.index = self.rack.board.index
        self.words = array("Q", [0]) * (3 * 4096)
        if not cython.compiled:
            self.keys, self.notes, self.firsts, self.ends = ([0] * 384 for _ in range(4))
            self.open_keys, self.open_notes = [0] * 256, [0] * 256
        self.clear()

    def clear(self) -> None:
        self.word_count = self.key_count = self.open_count = 0
        self.overflowed = False

    def ask(self, key: int, group: int, slack: int) -> None:
        """Add the words that some old tiles make with a group's parts, but those `slack` short."""
        first, last = 36 * group, 36 * group + self.spans.group_sizes[group]
        blanks_from = first + self.spans.plain_sizes[group]
        count, mask = 0, self.index.sieve_mask
        for at in range(first, blanks_from):
            whole = key + self.spans.group_keys[at]
            self.keys[count] = whole
            self.notes[count] = self.spans.groups[at]
            count += passes(self.index.sieve[whole >> 24 & mask], whole) & (
                self.spans.shortfalls[at] < slack
            )
        self.key_count = count
        for at in range(blanks_from, last):
            if self.spans.shortfalls[at] >= slack:
                continue
            part, whole = self.spans.groups[at], key + self.spans.group_keys[at]
            if self.rack.blanks[part] == 1:
                self._ask_open(whole, part)
                continue
            for code in range(1, self.index.tile_count + 1):
                self._ask_open(whole + self.index.weights[code], part | code << 8)
        if self.open_count:
            self._fill_blanks()
        if self.key_count:
            self._read_words()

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
            first = note >> 8
            hints = self.index.completions(key) >> first << first
            count, mask = self.key_count, self.index.sieve_mask
            while hints:
                code = lowest_bit(hints)
                hints &= hints - 1
                whole = key + self.index.weights[code]
                self.keys[count] = whole
                self.notes[count] = note | code << (16 if first else 8)
                count += passes(self.index.sieve[whole >> 24 & mask], whole)
            self.key_count = count
            if count >= _BATCH:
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
        new, rarest = 3 * self.word_count, self.rack.board.rarest
        for at in range(count):
            key = self.keys[at]
            for word in range(self.firsts[at], self.ends[at]):
                self.words[new] = self.index.words[3 * word + 1]
                self.words[new + 1] = self.index.words[3 * word + 2]
                self.words[new + 2] = self.notes[at]
                new += 3 * (
                    (self.index.words[3 * word] == key) & (self.words[new + 1] >> 56 <= rarest)
                )
        self.word_count = new // 3

    def _grow(self, room: int) -> bool:
        self.overflowed = True
        self.words = array("Q", bytes(self.words) + bytes(24 * room))
        self.overflowed = False
        return True

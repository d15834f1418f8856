"""Remembering what was worked out from the database, for as long as it holds.

A write *touches* the subjects that it changes, which gives them a new stamp. A reader says which
subjects it *depends on* before it reads them. See docs/internals.md.
"""

import secrets
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from wordhall.db.database import Database
from wordhall.db.stamps import LONGEST_TRUSTED_SECONDS, read_stamps, write_stamps
from wordhall.db.transaction import Transaction
from wordhall.games.context import Instant
from wordhall.runtime.cache import Cache

Value = TypeVar("Value")

_UNKNOWN = "unknown"


@dataclass
class Basis:
    """What a value rests on: the stamps of its subjects, and that it is not yet `until`."""

    stamps: dict[str, str]
    until: Instant


@dataclass(frozen=True)
class Remembered(Generic[Value]):
    value: Value
    basis: Basis


def memory(megabytes: float, size_of: Callable[[Value], float]) -> Cache[Remembered[Value]]:
    return Cache(megabytes, lambda it: size_of(it.value) + 200 * len(it.basis.stamps))


class RememberingTransaction(Transaction):
    def __init__(self, database: Database, clock: Callable[[], Instant]) -> None:
        super().__init__(database)
        self._clock = clock
        self.touched: set[str] = set()
        self.stamp = ""
        """The one that it gave to what it touched, once it is committed."""
        self._stamps: dict[str, str] = {}
        self._bases: list[Basis] = []

    @property
    def now(self) -> Instant:
        return self._clock()

    def cached(self, cache: Cache[Value], key: Hashable, load: Callable[[], Value]) -> Value:
        """For a value that its key fixes. One loaded after a write is kept if that is committed."""
        if (found := cache.get(key)) is None:
            self.once_committed(partial(cache.put, key, found := load()))
        return found

    def remembered(
        self, cache: Cache[Remembered[Value]], key: Hashable, load: Callable[[], Value]
    ) -> Value:
        """For a value that holds until something that `load` depends on is touched."""
        if (found := cache.get(key)) and self.holds(found.basis):
            self.depend_on(*found.basis.stamps, until=found.basis.until)
            return found.value
        with self.tracking() as basis:
            value = load()
        self.once_committed(partial(cache.put, key, Remembered(value, basis)))
        return value

    def touch(self, *subjects: str) -> None:
        self.touched.update(subjects)

    def depend_on(self, *subjects: str, until: Instant = float("inf")) -> None:
        """What is being worked out holds until one of these is touched, or until that time."""
        if self._bases:
            self._read_missing(subjects)
        for basis in self._bases:
            basis.until = min(basis.until, until)
            for each in subjects:
                stamp = _UNKNOWN if each in self.touched else self._stamps[each]
                basis.stamps.setdefault(each, stamp)

    def confirm(self, subject: str) -> None:
        """What is being worked out is not kept if this subject has changed while it was read."""
        self.read_stamps([subject])
        for basis in self._bases:
            if basis.stamps[subject] != self._stamps[subject]:
                basis.stamps[subject] = _UNKNOWN

    @contextmanager
    def tracking(self) -> Iterator[Basis]:
        """Gathers what the block depends on."""
        self._bases.append(basis := Basis({}, self.now + LONGEST_TRUSTED_SECONDS))
        try:
            yield basis
        finally:
            self._bases.pop()

    def holds(self, basis: Basis) -> bool:
        """As of when this transaction first read each stamp."""
        if self.now >= basis.until or not self.touched.isdisjoint(basis.stamps):
            return False
        self._read_missing(basis.stamps)
        return basis.stamps.items() <= self._stamps.items()

    def read_stamps(self, subjects: Iterable[str]) -> None:
        """Afresh, and in one statement for all the questions that follow."""
        if wanted := set(subjects):
            self._stamps |= read_stamps(self, wanted)

    def _read_missing(self, subjects: Iterable[str]) -> None:
        self.read_stamps(each for each in subjects if each not in self._stamps)

    def _before_commit(self) -> None:
        if self.touched:
            self.stamp = secrets.token_hex(8)
            write_stamps(self, self.touched, self.stamp, self.now)

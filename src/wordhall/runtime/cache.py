"""What a process keeps in memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")

_BYTES_FOR_AN_ENTRY = 400


class Cache(Generic[Value]):
    """The values that were used last, up to a size. Any thread may use it.

    `size_of` estimates a value's bytes when it is put. The latest stays, however large it is.
    """

    def __init__(self, megabytes: float, size_of: Callable[[Value], float]) -> None:
        self._most, self._size_of = megabytes * 1_000_000, size_of
        self._entries: OrderedDict[Hashable, tuple[Value, float]] = OrderedDict()
        self._lock = threading.Lock()
        self.size: float = 0

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: Hashable, value: Value) -> None:
        size = self._size_of(value) + _BYTES_FOR_AN_ENTRY
        with self._lock:
            self._remove(key)
            while self._entries and self.size + size > self._most:
                self._remove(next(iter(self._entries)))
            self._entries[key] = value, size
            self.size += size

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._remove(key)

    def values(self) -> list[Value]:
        with self._lock:
            return [value for value, _ in self._entries.values()]

    def _remove(self, key: Hashable) -> None:
        if entry := self._entries.pop(key, None):
            self.size -= entry[1]

"""What a process keeps in memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Cache(Generic[Value]):
    """The values that were used last, up to a total weight. Any thread may use it."""

    def __init__(self, most: float, weigh: Callable[[Value], float] = lambda _: 1) -> None:
        self._room, self._weigh = most, weigh
        self._values: OrderedDict[Hashable, Value] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Hashable, value: Value) -> None:
        with self._lock:
            if key in self._values:
                self._room += self._weigh(self._values.pop(key))
            self._room -= self._weigh(value)
            while self._room < 0 and self._values:
                self._room += self._weigh(self._values.popitem(last=False)[1])
            self._values[key] = value

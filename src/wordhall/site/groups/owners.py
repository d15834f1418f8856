"""Who owns a group when its owner goes."""

from collections.abc import Iterable
from typing import Protocol, TypeVar


class Joined(Protocol):
    @property
    def joined_at(self) -> float: ...


Leader = TypeVar("Leader", bound=Joined)


def heir_among(leaders: Iterable[Leader]) -> Leader:
    """Of its other teachers or directors, the one who has been there longest."""
    return min(leaders, key=lambda each: each.joined_at)

"""How every long list is paged."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Each = TypeVar("Each")
Cursor = TypeVar("Cursor")


def page_of(
    fetch: Callable[[int], Sequence[Each]], size: int, cursor_after: Callable[[Each], Cursor]
) -> tuple[list[Each], Cursor | None]:
    """A page, and the cursor of the next if there is one. `fetch` is told how many to get."""
    found = fetch(size + 1)
    return list(found[:size]), cursor_after(found[size - 1]) if len(found) > size else None

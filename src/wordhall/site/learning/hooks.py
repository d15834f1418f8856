"""What learning asks of the features above it."""

from collections.abc import Sequence

from wordhall.site.common import Hook, Player

assigned_items: Hook[[Player, str, str | None], Sequence[str] | None] = Hook()
"""The ids of a deck's items that a player must learn first, for one assignment if it is named."""

"""Who may change and publish a deck or a list, and how much they may keep.

A player's own gets a name that cannot be guessed, so giving someone its link shares it.
"""

import math
from dataclasses import dataclass
from typing import Any

from wordhall.errors import TooLarge
from wordhall.refusals import Conflict, Forbidden
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.hooks import stored_elsewhere
from wordhall.site.vocabulary.queries import Catalogue, Saved, stored_bytes
from wordhall.words.files.streams import MEGABYTE

MOST_OWNED = 200


@dataclass(frozen=True)
class QuotaLeft:
    """The bytes that are left of a player's quota."""

    left: float = math.inf
    quota_mb: int = 0

    def check(self, wanted: int) -> None:
        if wanted > max(0, self.left):
            raise TooLarge(
                "This would take your words and media past the limit of {megabytes:,} MB. "
                "Delete a deck or a list, and erase it from the bin.",
                code="over_quota",
                megabytes=self.quota_mb,
            )


def quota_left(tx: Tx, owner_id: str | None) -> QuotaLeft:
    """The site's own words have no quota."""
    if owner_id is None or not (quota_mb := tx.site.options.quota_mb):
        return QuotaLeft()
    used = stored_bytes(tx, owner_id) + sum(stored_elsewhere(tx, owner_id))
    return QuotaLeft(quota_mb * MEGABYTE - used, quota_mb)


def check_may_add(tx: Tx, catalogue: Catalogue[Any], player: Player) -> None:
    if len(catalogue.owned(tx, player.id)) >= MOST_OWNED:
        raise Conflict(
            "You have {most} of these, which is the limit. Delete one first.",
            code="too_many_owned",
            most=MOST_OWNED,
        )


def owns(player: Player | None, saved: Saved) -> bool:
    return player is not None and saved.owner_id == player.id


def may_edit(player: Player | None, saved: Saved) -> bool:
    """What is published stays as an administrator approved it."""
    return bool(player and (player.admin or (owns(player, saved) and not saved.published)))


def check_may_edit(player: Player, saved: Saved) -> None:
    if may_edit(player, saved):
        return
    if saved.published:
        raise Forbidden("Only an administrator can change what is published.")
    raise Forbidden("Only its owner can change this.")

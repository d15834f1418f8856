"""What other features hear, or are asked, about players."""

from collections.abc import Sequence

from wordhall.site.common import Hook, Player

renamed: Hook[[Sequence[str]], None] = Hook()
"""These players have new names."""
deleting_account: Hook[[Player], None] = Hook()
"""A player is deleting their own account. A handler raises to refuse that."""

leaving: Hook[[Sequence[str]], None] = Hook()
"""These players are about to be erased."""
signed_out: Hook[[Sequence[str]], None] = Hook()
"""These players have been signed out of their browsers."""
card_holder: Hook[[str], str | None] = Hook()
"""The id of the player whose login card has this code."""

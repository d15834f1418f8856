"""What other features hear, or are asked, about players."""

from collections.abc import Sequence

from wordhall.site.common import Hook

renamed: Hook[[Sequence[str]], None] = Hook()
"""These players have new names."""
leaving: Hook[[Sequence[str]], None] = Hook()
"""These players are about to be erased."""
signed_out: Hook[[Sequence[str]], None] = Hook()
"""These players have been signed out of their browsers."""
card_holder: Hook[[str], str | None] = Hook()
"""The id of the player whose login card has this code."""

"""What other features hear, or are asked, about players."""

from collections.abc import Mapping, Sequence

from wordhall.site.common import Hook, Player

renamed: Hook[[Sequence[str]], None] = Hook()
"""These players have new names."""
deleting_account: Hook[[Player], None] = Hook()
"""An account is being deleted, by its player or an administrator. A handler raises to refuse."""

leaving: Hook[[Sequence[str]], None] = Hook()
"""These players are about to be erased."""
signed_out: Hook[[Sequence[str]], None] = Hook()
"""These players have been signed out of their browsers."""
card_holders: Hook[[Sequence[str]], Mapping[str, str]] = Hook()
"""By code, the ids of the players who may sign in with these login cards."""

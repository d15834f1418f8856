"""What the quota asks of other features."""

from wordhall.site.common import Hook

stored_elsewhere: Hook[[str], int] = Hook()
"""The bytes that a feature keeps for the player with this id."""

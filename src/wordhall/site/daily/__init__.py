"""A player's days: their streaks, and the archive of daily deals and puzzles."""

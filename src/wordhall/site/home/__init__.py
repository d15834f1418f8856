"""What waits for a player."""

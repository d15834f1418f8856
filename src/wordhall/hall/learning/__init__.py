"""Each player's cards."""

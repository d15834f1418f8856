"""Each player's sittings, progress and history. Each asking of a card counts once."""

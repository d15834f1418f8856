"""The commands for stored lists and decks: `words` and `decks`."""

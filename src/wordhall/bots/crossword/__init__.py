"""The crossword game's bots. Each chooses from a position built of its seat's view."""

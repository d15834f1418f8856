"""The crossword game: its board, notation, positions and rules."""

"""GCG, the text format of a crossword game's record."""

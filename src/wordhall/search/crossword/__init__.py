"""The crossword engine: finding plays, valuing leaves, and playing games out."""

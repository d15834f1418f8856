"""The hand game: spend a hand of letters on words, then see the best possible outcome."""

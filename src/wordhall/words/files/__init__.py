"""From bytes to text to rows: what the readers of lists and of decks share."""

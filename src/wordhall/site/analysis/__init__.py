"""Learning from games: reviews, notes, records, score sheets and the word finder."""

"""Looking back at games: reviews, positions and records."""

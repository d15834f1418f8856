"""Learning from games: reviews, records and the word finder. Nothing worked out here is stored."""

"""Computer players and after-game review. They see only what a player in that seat sees."""

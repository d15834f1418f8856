"""Games' logs, lists of games, and their players."""

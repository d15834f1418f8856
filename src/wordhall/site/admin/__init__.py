"""What administrators do: players, settings and the default word list."""

"""The commands that find the best play: `solve`, `best`, `moves` and `review`."""

"""Tile sets, word lists and their packed graph, and readers for the files that users bring."""

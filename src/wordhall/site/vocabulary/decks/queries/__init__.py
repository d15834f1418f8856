"""Decks' rows, and their sets of items and media."""

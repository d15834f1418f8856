"""Deleting decks and lists."""

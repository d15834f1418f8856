"""Stored decks: a row that points at a set of items and media."""

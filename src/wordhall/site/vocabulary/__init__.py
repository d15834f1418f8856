"""Stored word lists and decks. An edit never changes a game that has begun."""

"""Readers for every kind of deck file, behind `reading.read_deck`, and writers for decks."""

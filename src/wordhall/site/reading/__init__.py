"""Dictionaries, texts, and reading with both."""

"""Dictionaries, and finding the words of a text in them."""

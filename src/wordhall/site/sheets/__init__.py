"""Sheets to print from a deck."""

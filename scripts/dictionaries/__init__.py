"""Readers of the dictionaries that `build_dictionaries.py` packs."""

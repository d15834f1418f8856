"""Duplicate: everyone plays the same rack on the same board, and is set beside the best."""

"""Looking words up, and the dictionaries that players bring."""

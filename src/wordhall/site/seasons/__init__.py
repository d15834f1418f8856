"""A crossword player's figures for a year, and what their mistakes lead to."""

"""Crossword puzzles with one clear answer. One is made when it is needed, and kept."""

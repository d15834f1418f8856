"""Bots against each other: where they run, how they are judged, and what is kept of it."""

"""Hosting games: seats, moves, deadlines, live updates, shared deals and history."""

"""Telling players by Web Push that a game waits for them."""

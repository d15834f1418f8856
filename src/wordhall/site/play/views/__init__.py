"""What callers are shown of games."""

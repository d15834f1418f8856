"""The round: one screen asks, and everyone answers at once."""

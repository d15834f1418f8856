"""Guests and accounts: signing in, and taking one's data away."""

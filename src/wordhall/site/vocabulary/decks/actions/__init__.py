"""What can be done to a deck."""

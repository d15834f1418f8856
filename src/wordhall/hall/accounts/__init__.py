"""Players: signing up and in, administering them, and their data."""

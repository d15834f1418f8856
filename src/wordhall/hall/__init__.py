"""What the site does, with no HTTP and no SQL: players, hosting games, live updates."""

"""Letter Connect's bots, solver and review."""

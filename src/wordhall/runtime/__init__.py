"""Workers, batches, caches, limits and live updates: what every feature runs on."""

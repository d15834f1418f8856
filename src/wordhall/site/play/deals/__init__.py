"""One deal for many players, by link or as the deal of the day. First attempts count."""

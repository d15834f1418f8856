"""Playing moves out against the unseen tiles, for their chances of winning."""

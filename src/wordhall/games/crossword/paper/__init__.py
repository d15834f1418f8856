"""A game for two on a paper score sheet."""

"""Hosting any game. Nothing here branches on a game's kind."""

"""Pure rules: the game interface, and a module or folder for each game."""

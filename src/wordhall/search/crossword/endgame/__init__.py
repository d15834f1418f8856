"""The end of a two-player game, when the bag is empty and so both racks are known."""

"""From a file to a deck, behind `reader`, and back to a file."""

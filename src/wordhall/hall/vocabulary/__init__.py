"""The stored word lists, decks and tile sets, and the settings that choose among them."""

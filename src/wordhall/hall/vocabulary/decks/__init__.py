"""The site's decks: the built-in ones, the published ones and players' own."""

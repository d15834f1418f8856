"""The memory game: match each word with its translation, among effect cards."""

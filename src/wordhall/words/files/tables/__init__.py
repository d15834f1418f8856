"""The one reader of tables, from which both word lists and decks are made."""

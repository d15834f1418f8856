"""The server's messages, and their translations for the browser."""

"""Texts to read: from a file to pages, and from a page to its words."""

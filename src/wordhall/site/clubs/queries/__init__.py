"""The stored rows of clubs."""

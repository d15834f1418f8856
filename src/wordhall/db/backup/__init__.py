"""Copying a whole site to a file, and back."""

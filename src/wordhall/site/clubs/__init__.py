"""Clubs, their members and their tournaments."""

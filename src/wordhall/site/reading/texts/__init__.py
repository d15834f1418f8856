"""Texts, and how much of each its reader knows."""

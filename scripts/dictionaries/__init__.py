"""Readers of Debian's dictionaries."""

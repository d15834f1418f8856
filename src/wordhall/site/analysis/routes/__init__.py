"""The routes of analysis."""

"""Sheets to print. Each is a pure function of its words and a seed."""

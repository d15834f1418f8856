"""Builds the courses from `tables/`, and checks every built-in deck against dictionaries."""

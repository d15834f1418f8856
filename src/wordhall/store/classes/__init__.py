"""Classes and their homework."""

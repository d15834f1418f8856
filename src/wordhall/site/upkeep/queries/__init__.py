"""Queries across all features."""

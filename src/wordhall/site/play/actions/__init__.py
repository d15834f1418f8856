"""What players do in games."""

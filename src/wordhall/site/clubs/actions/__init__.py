"""What directors and members do."""

"""What happens in games while nobody moves."""

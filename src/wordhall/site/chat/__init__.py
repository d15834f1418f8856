"""What clubmates write to each other in their games."""

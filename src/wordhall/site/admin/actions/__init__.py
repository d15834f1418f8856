"""Each change is logged."""

"""What every feature's routes are written with."""

"""The bin, from which deleted things can be restored."""

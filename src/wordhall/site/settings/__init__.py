"""The site's settings, and the log of what administrators changed."""

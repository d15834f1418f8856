"""Ways to do slow work without holding up moves."""

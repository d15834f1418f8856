"""Backups and clean-up. Both work while the site runs."""

"""Keeping a site in order: backups and clean-up."""

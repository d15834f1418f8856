"""Signing on through a school's OpenID Connect provider."""

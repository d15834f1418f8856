"""Tests make many accounts, and a password's hash is slow on purpose."""

from argon2 import PasswordHasher, profiles

from wordhall.site.accounts import passwords


def hash_quickly():
    """Still Argon2id. A `fresh` server, as in the tests of accounts, keeps the real cost."""
    passwords._hasher = PasswordHasher.from_parameters(profiles.CHEAPEST)

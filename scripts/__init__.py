"""Tools for developers, which are no part of the package."""

"""Word lists: immutable versions known by a hash of their content, and people's names for them."""

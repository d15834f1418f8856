"""The Python API: the games with no server, behind plain functions and classes."""

"""Classes, their members and their assignments."""

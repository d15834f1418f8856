"""Classes, homework and reports."""

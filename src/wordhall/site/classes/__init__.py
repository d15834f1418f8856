"""Classes, login cards, assignments and reports."""

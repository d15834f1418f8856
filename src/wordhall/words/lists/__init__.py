"""From a file to a word list, behind `loading`, and back to text."""

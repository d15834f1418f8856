"""The rules of competition: pairing, standings, ratings and files of results."""

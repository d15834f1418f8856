"""`wordhall play`: each game in the terminal."""

"""What the hand game and the draw game share: the deal, judging a word, and their data."""

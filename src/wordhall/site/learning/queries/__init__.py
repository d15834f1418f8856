"""Cards, answers and the figures that follow from them."""

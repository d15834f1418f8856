"""The crossword board's measures, and how the engine writes tiles and squares.

A *code* is a tile in a byte: 0 for none, else its place in the tile set from 1. `BLANK` is added
for a blank that stands for that tile, and is by itself a blank on a rack.

A *start* is where a word begins, and which way it runs: `16 * row + column` across, and
`DOWN + 16 * column + row` down. The next square along is always one more.
"""

SIZE = 15
RACK_SIZE = 7
BLANKS = 2
BINGO_BONUS = 50
SCORELESS_ROUNDS = 3

BLANK = 64
DOWN = 256
EXCHANGE, PASS = -1, -2
"""The starts of the two moves that place no tile."""

POINT = 8
"""Leaves and equities are whole numbers of eighths of a point."""
EVERYTHING = 1 << 26
"""The margin below the best play that takes in every play."""
NEVER = -(1 << 28)
"""The bound where there can be no play: it is below every floor."""

# W and w treble and double a word; L and l a letter.
_QUARTER = (
    "W..l...W",
    ".w...L..",
    "..w...l.",
    "l..w...l",
    "....w...",
    ".L...L..",
    "..l...l.",
    "W..l...w",
)
PREMIUMS = tuple(row + row[-2::-1] for row in _QUARTER + _QUARTER[-2::-1])
LETTER_FACTORS = bytes({"L": 3, "l": 2}.get(premium, 1) for premium in "".join(PREMIUMS))
WORD_FACTORS = bytes({"W": 3, "w": 2}.get(premium, 1) for premium in "".join(PREMIUMS))

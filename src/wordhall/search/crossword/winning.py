"""The chance of winning, from the lead and the tiles left. `scripts/fit_winning.py` fits it."""

import json
import math
from pathlib import Path

CURVES = Path(__file__).with_name("winning.json")
_curves: list[tuple[float, float]] = json.loads(CURVES.read_text())
"""By the tiles left: the worth of having the move, and the lead that multiplies the odds by e."""


def chance_of_winning(lead: float, tiles_left: int) -> float:
    """For the player to move. `tiles_left` are in the bag and on both racks; 0 ends the game."""
    if not tiles_left:
        return (1 + (lead > 0) - (lead < 0)) / 2
    tempo, scale = _curves[min(tiles_left, len(_curves)) - 1]
    return (1 + math.tanh((lead + tempo) / scale / 2)) / 2

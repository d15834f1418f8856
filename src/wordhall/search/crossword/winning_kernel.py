"""The chance of winning, from the lead and the tiles left. `scripts/fit_winning.py` fits it."""

import json
from pathlib import Path

import cython

if not cython.compiled:
    from math import tanh

CURVES = Path(__file__).with_name("winning.json")
"""By the tiles left: the worth of having the move, and the lead that multiplies the odds by e."""

_MOST_TILES = 128
_curves = json.loads(CURVES.read_text())
_curves = [_curves[min(at, len(_curves) - 1)] for at in range(_MOST_TILES)]
_tempos = [tempo for tempo, _ in _curves]
_scales = [scale for _, scale in _curves]


def chance_of_winning(lead: float, tiles_left: int) -> float:
    """For the player to move. `tiles_left` are in the bag and on both racks; 0 ends the game."""
    if tiles_left <= 0:
        return (1.0 + (lead > 0) - (lead < 0)) / 2
    at = min(tiles_left, _MOST_TILES) - 1
    return (1 + tanh((lead + _tempos[at]) / _scales[at] / 2)) / 2

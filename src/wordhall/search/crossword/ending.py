"""The best moves of a two-player game once the bag is empty."""

import math
import time
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from wordhall.search.crossword.ending_kernel import DEEPEST, WIDEST, EndingSearch
from wordhall.search.crossword.engine import NO_MOVE, Engine, Found, FoundPlays
from wordhall.search.crossword.grid import EVERYTHING

_PASS = -1
_FIRST_ROUND_MOVES = 300
# With so few tiles left, a search to the end costs little more than a shallow one.
_FEW_TILES = 8


@dataclass(frozen=True)
class Ending:
    """The best moves, in order. An `equity` is what the mover gains from here to the game's end.

    `asked` has the other moves that the caller wanted valued, by their start and tiles. `exact`
    says that nothing was guessed.
    """

    moves: list[Found]
    asked: dict[tuple[int, bytes], Found]
    exact: bool


def search_ending(
    engine: Engine,
    board: bytes,
    racks: tuple[bytes, bytes],
    scoreless: int,
    steps: int,
    until: float = math.inf,
    keep: int = 1,
    asked: Sequence[Found] = (),
) -> Ending:
    """Search deeper and wider until the values are exact, or the steps or the time run out."""
    search = EndingSearch(engine.finder(board), *racks, scoreless)
    plays = array("q", search.root)
    moves = {place: Found.at(plays, place) for place in FoundPlays(plays).order} | {_PASS: NO_MOVE}
    wanted = [at for at, move in moves.items() if any(move[:2] == each[:2] for each in asked)]
    order, values, exact = list(moves), {}, False
    is_small = len(racks[0] + racks[1]) <= _FEW_TILES
    for depth in (0, 1, 2, DEEPEST - 1) if is_small else range(DEEPEST):
        # The first round always finishes, so that there is an answer.
        search.steps_left = search.steps_left if depth else EVERYTHING
        search.estimated = False
        width = min(4 << depth, WIDEST)
        tried = order[: max(8 << depth, 24) if depth else _FIRST_ROUND_MOVES]
        tried = list(dict.fromkeys([*tried, _PASS, *wanted]))
        found = _value_each(search, tried, depth, width, keep, wanted, until if depth else math.inf)
        if found is None:
            break
        values, exact = found, not search.estimated and len(tried) == len(order)
        order.sort(key=lambda place: -values.get(place, -EVERYTHING))
        if exact:
            break
        if depth == 0:
            search.steps_left = steps
    valued = {place: moves[place]._replace(equity=value) for place, value in values.items()}
    return Ending(
        [valued[place] for place in order[:keep]],
        {valued[at][:2]: valued[at] for at in wanted},
        exact,
    )


def _value_each(
    search: EndingSearch,
    places: list[int],
    depth: int,
    width: int,
    keep: int,
    wanted: list[int],
    until: float,
) -> dict[int, int] | None:
    """The best `keep` values and the wanted ones are true, and the rest only bounds."""
    values: dict[int, int] = {}
    for place in places:
        bar = -EVERYTHING
        if len(values) >= keep and place not in wanted:
            bar = sorted(values.values())[-keep]
        value = search.value(place, depth, width, bar)
        # A bound must not pass for a tie.
        values[place] = value - (value == bar)
        if search.steps_left < 0 or time.monotonic() > until:
            return None
    return values

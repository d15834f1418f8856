"""Writing a game of the compiled loop as GCG, in a fraction of the time that the rules would take.

A test holds the text equal to that of `write_gcg`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wordhall.games.crossword.gcg.writing import Frame, event_line
from wordhall.games.crossword.notation import square_of, start_at, tile_names, write_start
from wordhall.games.crossword.view import CrosswordView
from wordhall.search.crossword.engine import unpack
from wordhall.search.crossword.grid import DOWN, SIZE

_STARTS = [
    start_at(*divmod(at, SIZE), down=down) for at in range(SIZE**2) for down in (False, True)
]
_WRITTEN = {start: write_start(start) for start in _STARTS}
_TURNED = {start: start_at(*square_of(start), down=start < DOWN) for start in _STARTS}


class Trace(NamedTuple):
    """A game for two, as `Playout.trace_game` gives it."""

    turns: list[tuple[int, int, int]]
    tables: list[tuple[int, int, int, int]]

    @property
    def scores(self) -> tuple[int, int]:
        return self.tables[-1][2:]


class TraceWriter:
    """For any number of games with the options of this `view`, between these players."""

    def __init__(self, view: CrosswordView, names: Sequence[str]) -> None:
        self._frame, self._names = Frame(view, names), tile_names(view.tiles.letters)

    def write(self, trace: Trace) -> str:
        nicknames, taken = self._frame.nicknames, bytearray(2 * DOWN)
        events, totals = [], [0, 0]
        for number, (start, tiles, score) in enumerate(trace.turns):
            seat = number % 2
            totals[seat] += score
            move = self._play(start, tiles, taken) if start >= 0 else f"-{self._loose(tiles)}"
            rack = self._loose(trace.tables[number][seat])
            events.append(event_line(nicknames[seat], rack, move, score, totals[seat]))
        racks = list(map(self._loose, trace.tables[-1][:2]))
        for seat, final in enumerate(trace.scores):
            # One who went out counts the other's tiles. If neither did, each counts their own.
            if racks[1 - seat]:
                counted, points = racks[seat] or racks[1 - seat], final - totals[seat]
                events.append(
                    event_line(nicknames[seat], racks[seat], f"({counted})", points, final)
                )
        return self._frame.around(events, {}, racks)

    def _loose(self, tiles: int) -> str:
        return "".join([self._names[code] for code in sorted(unpack(tiles))])

    def _play(self, start: int, tiles: int, taken: bytearray) -> str:
        """`taken` marks the full squares, numbered as starts are, and gains this play's."""
        at, word = start, ""
        while tiles or taken[at]:
            if taken[at]:
                word += "."
            else:
                word += self._names[tiles & 255]
                tiles >>= 8
                taken[at] = taken[_TURNED[at]] = 1
            at += 1
        return f"{_WRITTEN[start]} {word}"

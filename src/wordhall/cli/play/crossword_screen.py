"""The board, the scores and the rack, as a terminal shows them."""

import math
import os
import sys
from collections.abc import Sequence

from wordhall.cli.crossword_text import counted, rack_text
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.drawing import TEXT_KEY, draw_colour, draw_text
from wordhall.games.crossword.view import CrosswordSeat, CrosswordView


def board_text(board: Board, view: CrosswordView, names: Sequence[str]) -> str:
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        drawn = draw_colour(board, {(tile.row, tile.column) for tile in view.last_play})
    else:
        drawn = f"{draw_text(board)}\n{TEXT_KEY}"
    seats = "   ".join(map(_seat_text, names, view.seats))
    return f"\n{drawn}\n\n{seats}   Bag: {counted(view.bag, 'tile')}"


def rack_lines(view: CrosswordView) -> str:
    """Each tile over its value."""
    faces = [rack_text([tile], view.tiles).rjust(2) for tile in view.rack]
    values = [f"{tile.value:{len(face)}}" for tile, face in zip(view.rack, faces, strict=True)]
    return f"Rack:   {' '.join(faces)}\nValues: {' '.join(values)}"


def unseen_text(view: CrosswordView) -> str:
    counts = (f"{tile.letter.upper() or '?'}{tile.count}" for tile in view.unseen)
    return f"Unseen: {' '.join(counts)}"


def _seat_text(name: str, seat: CrosswordSeat) -> str:
    if seat.seconds_left is None:
        return f"{name}: {seat.score}"
    minutes, seconds = divmod(abs(math.floor(seat.seconds_left)), 60)
    return f"{name}: {seat.score} ({minutes}:{seconds:02}{' over' * (seat.seconds_left < 0)})"

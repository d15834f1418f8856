"""Printing moves with their chances of winning."""

import json

from wordhall.games.crossword.lookahead import Simulation


def chances_as_json(found: Simulation) -> str:
    moves = [vars(each) | {"move": str(each.move)} for each in found.moves]
    return json.dumps(vars(found) | {"moves": moves, "seconds": round(found.seconds, 4)})


def chances_as_text(found: Simulation, most: int | None = None) -> str:
    lines = [f"{'Move':20} {'To win':>15} {'Spread':>14} {'Playouts':>9}"]
    for each in found.moves[:most]:
        basis = "proved" if each.exact else "estimate"
        win = f"{each.win:.1%}{_error(100 * each.win_error) or ' ' + basis}"
        spread = f"{each.spread:+.1f}{_error(each.spread_error)}"
        lines.append(f"{each.move!s:20} {win:>15} {spread:>14} {each.playouts:9,}")
    if unlisted := len(found.moves) - len(found.moves[:most]):
        lines.append(f"and {unlisted:,} more, which --json lists")
    if found.untried:
        lines.append(f"Time did not reach {found.untried:,} of lower equity. Give more --seconds.")
    return "\n".join([*lines, f"{found.playouts:,} playouts in {found.seconds:.2f} s"])


def _error(points: float) -> str:
    """It measures only the luck of the draw, so a zero would promise too much."""
    return f" ± {points:.1f}" if round(points, 1) else ""

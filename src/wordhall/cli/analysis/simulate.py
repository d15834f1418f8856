"""`wordhall simulate`."""

import json

from wordhall.cli.analysis.positions import answer_each
from wordhall.cores import usable_cores
from wordhall.games.crossword.lookahead import Simulation, check_limits
from wordhall.games.crossword.position import CrosswordPosition


def run(
    position: list[str],
    top: int,
    plies: int,
    iterations: int,
    seed: int | None,
    threads: int | None,
    as_json: bool,
    **words: str | None,
) -> int:
    used = threads or min(usable_cores(), 16)
    check_limits(None, top=top, plies=plies, iterations=iterations, threads=used)

    def answer(each: CrosswordPosition) -> str:
        found = each.simulate(top, plies=plies, iterations=iterations, seed=seed, threads=used)
        return _as_json(found) if as_json else _as_text(found)

    return answer_each(position, words, answer)


def _as_json(found: Simulation) -> str:
    moves = [vars(each) | {"move": str(each.move)} for each in found.moves]
    return json.dumps(
        {"moves": moves, "playouts": found.playouts, "seconds": round(found.seconds, 4)}
    )


def _as_text(found: Simulation) -> str:
    lines = [f"{'Move':20} {'To win':>14} {'Spread':>14} {'Playouts':>9}"]
    for each in found.moves:
        win = f"{each.win:.1%} ± {100 * each.win_error:.1f}"
        spread = f"{each.spread:+.1f} ± {each.spread_error:.1f}"
        lines.append(f"{each.move!s:20} {win:>14} {spread:>14} {each.playouts:9,}")
    return "\n".join([*lines, f"{found.playouts:,} playouts in {found.seconds:.2f} s"])

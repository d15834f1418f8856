"""`wordhall endgame`."""

import json

from wordhall.cli.analysis.positions import answer_each
from wordhall.cores import usable_cores
from wordhall.games.crossword.lookahead import Endgame, check_limits


def run(
    position: list[str], seconds: float, threads: int | None, as_json: bool, **words: str | None
) -> int:
    used, describe = threads or min(usable_cores(), 16), _as_json if as_json else _as_text
    check_limits(seconds, threads=used)
    return answer_each(
        position, words, lambda it: describe(it.solve_endgame(seconds, threads=used))
    )


def _as_json(found: Endgame) -> str:
    line, seconds = list(map(str, found.line)), round(found.seconds, 3)
    return json.dumps(
        {"value": found.value, "exact": found.exact, "line": line, "seconds": seconds}
    )


def _as_text(found: Endgame) -> str:
    basis = "proved" if found.exact else "not proved: the best found"
    lines = [f"{found.value:+} for the mover, {basis} in {found.seconds:.2f} s"]
    for number, move in enumerate(found.line, 1):
        lines.append(f"{number:3}. {move!s:20} {getattr(move, 'score', 0):4}")
    return "\n".join(lines)

"""`wordhall endgame`."""

import json

from wordhall.cli.analysis.chances import chances_as_json, chances_as_text
from wordhall.cli.analysis.positions import answer_each
from wordhall.cores import usable_cores
from wordhall.errors import BadInput
from wordhall.games.crossword.lookahead import Endgame, check_limits
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.search.crossword.simulation.rounds import EVERY_DRAW

_MOVES_SHOWN = 20
_RESULTS = {"win": "the mover wins", "tie": "it is a tie", "loss": "the mover loses"}


def run(
    position: list[str], seconds: float, threads: int | None, as_json: bool, **words: str | None
) -> int:
    used = threads or min(usable_cores(), 16)
    check_limits(seconds, threads=used)

    def answer(each: CrosswordPosition) -> str:
        if each.bag > EVERY_DRAW:
            raise BadInput(
                "An end game has at most {most} tiles in the bag, but this one has {bag}. "
                "Use wordhall simulate.",
                most=EVERY_DRAW,
                bag=each.bag,
            )
        if each.bag:
            found = each.solve_last_draws(seconds, threads=used)
            return chances_as_json(found) if as_json else chances_as_text(found, _MOVES_SHOWN)
        return (_as_json if as_json else _as_text)(each.solve_endgame(seconds, threads=used))

    return answer_each(position, words, answer)


def _as_json(found: Endgame) -> str:
    turns = [vars(each) | {"move": str(each.move)} for each in found.turns]
    line, seconds = list(map(str, found.line)), round(found.seconds, 3)
    return json.dumps(vars(found) | {"line": line, "turns": turns, "seconds": seconds})


def _as_text(found: Endgame) -> str:
    basis = "proved" if found.exact else "not proved: the best found"
    lines = [f"{found.value:+} for the mover, {basis} in {found.seconds:.2f} s"]
    proved = [] if found.floor is None else [f"the mover gains at least {found.floor:+}"]
    proved += [_RESULTS[found.result]] if found.result else []
    if proved and not found.exact:
        lines.append(f"Proved: {', and '.join(proved)}")
    lines.append(f"{'Player':6}  {'Move':20} {'Score':>5}  {'Scores':11} Tiles left")
    for turn in found.turns:
        player, scores = "Mover" if turn.by_mover else "Other", "{} to {}".format(*turn.scores)
        lines.append(f"{player:6}  {turn.move!s:20} {turn.score:5}  {scores:11} {turn.left or '-'}")
    own, other = found.final_scores
    result = _RESULTS["win" if own > other else "loss" if own < other else "tie"]
    return "\n".join([*lines, f"With the tiles left counted, {result}, {own} to {other}"])

"""How much a move gave up beside the best, and why."""

import math
from typing import Literal

from wordhall.bots.crossword.judging import Candidate

Verdict = Literal["best", "good", "inaccuracy", "mistake", "blunder", "unjudged"]

# Each verdict is for a loss of up to so many points, or so much of the chance of winning.
_BY_POINTS: dict[Verdict, float] = {"best": 0.5, "good": 5, "inaccuracy": 12, "mistake": 25}
_BY_CHANCE: dict[Verdict, float] = {"best": 0.0025, "inaccuracy": 0.03, "mistake": 0.07}
_DECIDED = 0.01


def grade(played: Candidate, best: Candidate, equity_lost: float) -> Verdict:
    """By the chance of winning given up; once the game is decided either way, by points."""
    if played.win is None or best.win is None:
        return _band(_BY_POINTS, equity_lost)
    if best.win < _DECIDED or played.win > 1 - _DECIDED or played.win == best.win:
        return _band(_BY_POINTS, (best.spread or 0) - (played.spread or 0))
    verdict = _band(_BY_CHANCE, best.win - played.win)
    # A gap that the luck of the playouts could explain is held against nobody.
    is_in_doubt = best.win - played.win < math.hypot(played.win_error or 0, best.win_error or 0)
    return "good" if verdict != "best" and is_in_doubt else verdict


def _band(bands: dict[Verdict, float], loss: float) -> Verdict:
    return next((name for name, most in bands.items() if loss <= most), "blunder")


Reason = Literal["wins", "ending", "score", "leave", "board", "odds"]


def reason_for(played: Candidate, best: Candidate, is_ending: bool) -> tuple[Reason, int]:
    """The largest part of the better move's advantage, and its size in points."""
    equity = (best.equity or 0) - (played.equity or 0)
    if is_ending:
        return "wins" if best.win != played.win else "ending", round(equity)
    score = best.score - played.score
    is_played_out = best.spread is not None and played.spread is not None
    spread = (best.spread or 0) - (played.spread or 0) if is_played_out else equity
    parts: dict[Reason, float] = {"score": score, "leave": equity - score, "board": spread - equity}
    largest = max(parts, key=parts.__getitem__)
    return (largest, round(parts[largest])) if spread >= 1 and parts[largest] >= 1 else ("odds", 0)


_SENTENCES: dict[Reason, str] = {
    "wins": "{move} changes the result: it ends {points} better.",
    "ending": "{move} ends the game {points} better.",
    "score": "{move} scores {points} more.",
    "leave": "{move} keeps {leave}, which is worth about {points} more in later turns.",
    "board": "{move} leaves a board that suits you, by about {points} over the next turns.",
    "odds": "{move} is no better on points, but wins more often from this score.",
}


def explain(best: Candidate, reason: Reason, points: int) -> str:
    name = f"{best.at} {best.word}" if best.kind == "play" else f"Exchanging {best.tiles}"
    return _SENTENCES[reason].format(
        move="Passing" if best.kind == "pass" else name,
        points=f"{points} point{'' if points == 1 else 's'}",
        leave=best.leave or "no tile",
    )

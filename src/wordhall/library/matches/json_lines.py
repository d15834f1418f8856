"""A crossword turn as a line of JSON: asked of a program, or kept for training."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from wordhall.games.crossword.position import CrosswordPosition
from wordhall.library.matches.result import GameResult

_PLAYS_OFFERED = 60


def question_line(position: CrosswordPosition, seed: int) -> str:
    """It has the top plays, so that a first program needs no word list."""
    plays = position.plays()[:_PLAYS_OFFERED]
    return _line(
        **_facts(position),
        unseen=position.unseen,
        history=list(map(vars, position.history)),
        clock=vars(position.clock),
        seed=seed,
        plays=[{"move": str(play), "score": play.score, "tiles": play.tiles} for play in plays],
    )


def turn_lines(
    game: int,
    names: Sequence[str],
    turns: Iterable[tuple[CrosswordPosition, str, int]],
    end: GameResult,
) -> str:
    """`names` and the `end` go by seat."""
    lines = []
    for number, (position, move, score) in enumerate(turns, 1):
        seat = position.seat
        lines.append(
            _line(
                game=game,
                turn=number,
                bot=names[seat],
                **_facts(position),
                move=move,
                score=score,
                result=end.points(seat),
                spread=end.scores[seat] - end.scores[1 - seat],
                forfeit=end.forfeit is not None,
            )
        )
    return "".join(lines)


def _facts(position: CrosswordPosition) -> dict[str, Any]:
    names = "seat", "rack", "scores", "bag"
    return {"cgp": position.cgp()} | {name: getattr(position, name) for name in names}


def _line(**fields: object) -> str:
    return f"{json.dumps(fields)}\n"

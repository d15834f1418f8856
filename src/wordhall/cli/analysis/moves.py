"""`wordhall moves`."""

import json

from wordhall.cli.analysis.positions import answer_each
from wordhall.games.crossword.moves import Exchange, Pass, ScoredPlay
from wordhall.games.crossword.position import CrosswordPosition


def run(position: list[str], top: int | None, by: str, as_json: bool, **words: str | None) -> int:
    describe = {"score": (_as_text, _as_json), "equity": (_equity_text, _equity_json)}[by][as_json]
    return answer_each(position, words, lambda each: describe(each, top))


def _as_text(position: CrosswordPosition, top: int | None) -> str:
    plays = position.plays()
    lines = [f"{position.rack or 'No tiles'}: {len(plays)} play{'' if len(plays) == 1 else 's'}"]
    lines += [f"{play.score:4}  {play.at:3} {play.word}" for play in plays[:top]]
    return "\n".join(lines)


def _as_json(position: CrosswordPosition, top: int | None) -> str:
    plays = position.plays()
    listed = [{"at": play.at, "word": play.word, "score": play.score} for play in plays[:top]]
    return json.dumps({"count": len(plays), "score_sum": plays.score_sum, "plays": listed})


def _equity_text(position: CrosswordPosition, top: int | None) -> str:
    lines = [f"{position.rack or 'No tiles'}: equity, score and move"]
    lines += [
        f"{it['equity']:6.1f} {it['score']:4}  {it['move']}" for it in _by_equity(position, top)
    ]
    return "\n".join(lines)


def _equity_json(position: CrosswordPosition, top: int | None) -> str:
    plays = position.plays()
    listed = _by_equity(position, top)
    return json.dumps({"count": len(plays), "score_sum": plays.score_sum, "plays": listed})


def _by_equity(position: CrosswordPosition, top: int | None) -> list[dict[str, object]]:
    found = position.engine.moves(position.board.squares, position.rack_codes, position.bag)
    return [_facts(position.move_of(each)) | {"equity": each.equity} for each in found[:top]]


def _facts(move: ScoredPlay | Exchange | Pass) -> dict[str, object]:
    """An exchange has no square, and its text for a word."""
    if isinstance(move, ScoredPlay):
        return {"at": move.at, "word": move.word, "score": move.score, "move": str(move)}
    return {"at": None, "word": str(move), "score": 0, "move": str(move)}

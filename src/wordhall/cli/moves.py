"""`wordhall moves`."""

import json
import sys
from collections.abc import Iterator

from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_shelf
from wordhall.errors import BadInput
from wordhall.games.crossword.position import CrosswordPosition


def run(position: list[str], top: int | None, as_json: bool, **words: str | None) -> int:
    """A bad position is reported and fails the command, but the others are still answered."""
    shelf = chosen_shelf(**words)
    describe = _as_json if as_json else _as_text
    status = 0
    for where, text in _each_position(position):
        try:
            parsed = CrosswordPosition.from_cgp(text, shelf.words, shelf.tiles)
            if len(text.split()) < 2:
                raise BadInput("The position has no rack. Give one after the board and a space.")
            print(describe(parsed, top), flush=True)
        except BadInput as error:
            tell(f"wordhall: {where}{error}")
            status = 1
    return status


def _each_position(arguments: list[str]) -> Iterator[tuple[str, str]]:
    """Each with the start of any message about it."""
    if arguments != ["-"]:
        yield "", " ".join(arguments)
        return
    for number, line in enumerate(sys.stdin, 1):
        if line.strip("\ufeff").strip():
            yield f"line {number}: ", line


def _as_text(position: CrosswordPosition, top: int | None) -> str:
    plays = position.plays()
    lines = [f"{position.rack or 'No tiles'}: {len(plays)} play{'' if len(plays) == 1 else 's'}"]
    lines += [f"{play.score:4}  {play.at:3} {play.word}" for play in plays[:top]]
    return "\n".join(lines)


def _as_json(position: CrosswordPosition, top: int | None) -> str:
    plays = position.plays()
    listed = [{"at": play.at, "word": play.word, "score": play.score} for play in plays[:top]]
    return json.dumps({"count": len(plays), "score_sum": plays.score_sum, "plays": listed})

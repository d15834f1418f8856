"""`wordhall solve`."""

import json
import sys
from collections.abc import Iterator

from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_word_store
from wordhall.cli.terminal import list_plays
from wordhall.errors import BadInput
from wordhall.games.letters.model import Solution
from wordhall.library.solving import solve_with


def run(hands: list[str], as_json: bool, **words: str | None) -> int:
    """A bad hand is reported and fails the command, but the other hands are still solved."""
    word_store = chosen_word_store(**words)
    describe = _as_json if as_json else _as_text
    status = 0
    for hand in _each_hand(hands):
        try:
            print(describe(hand, solve_with(hand, word_store)), flush=True)
        except BadInput as error:
            tell(f"wordhall: {error}")
            status = 1
    return status


def _each_hand(arguments: list[str]) -> Iterator[str]:
    for argument in arguments:
        if argument == "-":
            lines = (line.strip("\ufeff").strip() for line in sys.stdin)
            yield from (line.lower() for line in lines if line)
        else:
            yield argument.strip().lower()


def _as_text(hand: str, solution: Solution) -> str:
    line = f"{hand}: {solution.total} ({list_plays(solution.plays)})"
    if solution.common is None:
        return line
    return f"{line}; with common words {solution.common_total} ({list_plays(solution.common)})"


def _as_json(hand: str, solution: Solution) -> str:
    fields: dict[str, object] = {"hand": hand, "total": solution.total, "words": solution.words}
    if solution.common is not None:
        common_words = [play.word for play in solution.common]
        fields["common"] = {"total": solution.common_total, "words": common_words}
    return json.dumps(fields)

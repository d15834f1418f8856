"""Answering each position that a command is given."""

import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_shelf
from wordhall.errors import BadInput, printable
from wordhall.games.crossword.cgp import named_lexicon, named_tiles
from wordhall.games.crossword.position import CrosswordPosition


def answer_each(
    arguments: list[str],
    words: Mapping[str, str | None],
    answer: Callable[[CrosswordPosition], str],
) -> int:
    """A bad position is reported and fails the command, but the others are still answered."""
    shelf_in = cache(lambda tiles: chosen_shelf(**{**words, "tiles": tiles}))
    shelf_in(words.get("tiles"))  # a bad list fails the command at once
    status = 0
    for where, text in _each_position(arguments):
        try:
            named = named_tiles(text)
            shelf = shelf_in(words.get("tiles") or (named and named.language))
            parsed = CrosswordPosition.from_cgp(text, shelf.words, shelf.tiles)
            if len(text.split()) < 2:
                raise BadInput("The position has no rack. Give one after the board and a space.")
            for warning in parsed.warnings:
                tell(f"wordhall: {where}{warning}")
            if not words.get("words") and (lexicon := named_lexicon(text)):
                warn_of_lexicon(lexicon)
            print(answer(parsed), flush=True)
        except BadInput as error:
            tell(f"wordhall: {where}{error}")
            status = 1
    return status


@cache
def warn_of_lexicon(name: str) -> None:
    tell(
        f"wordhall: warning: This names the lexicon {printable(name)}, but is judged by the "
        "built-in list. Give your own copy with --words FILE."
    )


def _each_position(arguments: list[str]) -> Iterator[tuple[str, str]]:
    """Each with the start of any message about it."""
    if arguments != ["-"]:
        yield "", " ".join(arguments)
        return
    for number, line in enumerate(sys.stdin, 1):
        if line.strip("\ufeff").strip():
            yield f"line {number}: ", line

"""Answering each position that a command is given."""

import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_word_store, stored_list_name
from wordhall.errors import BadInput, IllegalMove, printable
from wordhall.games.crossword.cgp import named_lexicon, named_tiles
from wordhall.games.crossword.position import CrosswordPosition


def answer_each(
    arguments: list[str],
    words: Mapping[str, str | None],
    answer: Callable[[CrosswordPosition], str],
) -> int:
    """A bad position is reported and fails the command, but the others are still answered."""
    word_store_in = cache(
        lambda name, tiles: chosen_word_store(**{**words, "words": name, "tiles": tiles})
    )
    word_store_in(words.get("words"), words.get("tiles"))  # a bad list fails the command at once
    status = 0
    for where, text in _each_position(arguments):
        try:
            name, tiles = words.get("words") or list_for(named_lexicon(text)), words.get("tiles")
            named = None if tiles else named_tiles(text, has_list=bool(name))
            word_store = word_store_in(name, named.language if named else tiles)
            parsed = CrosswordPosition.from_cgp(text, word_store.words, word_store.tiles)
            if len(text.split()) < 2:
                raise BadInput("The position has no rack. Give one after the board and a space.")
            for warning in parsed.warnings:
                tell(f"wordhall: {where}{warning}")
            print(answer(parsed), flush=True)
        except (BadInput, IllegalMove) as error:
            tell(f"wordhall: {where}{error}")
            status = 1
    return status


@cache
def list_for(lexicon: str | None) -> str | None:
    """The stored list that has a lexicon's name. If there is none, it warns, once."""
    if lexicon is None:
        return None
    if (name := stored_list_name(lexicon)) is None:
        tell(
            f"wordhall: warning: This names the lexicon {printable(lexicon)}, which is not a "
            "stored list, so the built-in list judges it. Give your own copy with --words FILE, "
            "or store it under that name with wordhall words import."
        )
    return name


def _each_position(arguments: list[str]) -> Iterator[tuple[str, str]]:
    """Each with the start of any message about it."""
    if arguments != ["-"]:
        yield "", " ".join(arguments)
        return
    for number, line in enumerate(sys.stdin, 1):
        if line.strip("\ufeff").strip():
            yield f"line {number}: ", line

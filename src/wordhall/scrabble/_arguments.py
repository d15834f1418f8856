"""Checking what callers pass to the toolkit."""

from collections.abc import Iterable

from wordhall.errors import BadInput, quote
from wordhall.words.tiles import ENGLISH, NotATile, Spelling


def spell(word: object) -> Spelling:
    if not isinstance(word, str):
        raise BadInput(f"A word is a string of letters, not {type(word).__name__}.")
    try:
        return ENGLISH.spell(word)
    except NotATile as error:
        raise BadInput(f"{quote(word)} holds {quote(error.character)}, not a letter.") from None


def letters(word: object) -> list[str]:
    return list(ENGLISH.write(spell(word)).upper())


def several(words: Iterable[str]) -> Iterable[str]:
    """A string is iterable too, and would pass for a list of one-letter words."""
    if isinstance(words, str):
        raise TypeError(f"Expected a list of words, not the single string {quote(words)}.")
    return words

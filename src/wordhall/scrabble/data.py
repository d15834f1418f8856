"""The English tiles, as upper-case letters. These are copies: changing them changes no score."""

from wordhall.words.tiles import ENGLISH

__all__ = ["LETTER_SCORES", "POUCH"]

LETTER_SCORES = {letter.upper(): value for letter, value in ENGLISH.letter_values().items()}
POUCH = list(ENGLISH.write(ENGLISH.pouch()).upper())

"""The English tiles, as upper-case letters. These are copies: changing them changes no score."""

from wordhall.words.tiles import ENGLISH

__all__ = ["LETTER_SCORES", "POUCH"]

LETTER_SCORES = dict(zip(map(str.upper, ENGLISH.letters), ENGLISH.values, strict=True))
POUCH = list(ENGLISH.write(ENGLISH.pouch()).upper())

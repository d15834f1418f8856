"""How well known a word is."""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum

from wordhall.words.tiles import Spelling


class Commonness(IntEnum):
    """Lower is better known. Stored word lists hold these numbers, so they never change."""

    EVERYDAY = 1
    FAMILIAR = 2
    COMMON = 3
    RARE = 4
    OBSCURE = 5
    VULGAR = 6

    @property
    def is_common(self) -> bool:
        return self <= Commonness.COMMON


# Each level ends at this share of a list, most used first: about the built-in list's shares.
_SHARES = (
    (Commonness.EVERYDAY, 0.05),
    (Commonness.FAMILIAR, 0.15),
    (Commonness.COMMON, 0.25),
    (Commonness.RARE, 0.50),
    (Commonness.OBSCURE, 1.00),
)


def rank_by_use(uses: Mapping[Spelling, float]) -> dict[Spelling, int]:
    """Commonness from counts of use. Words with equal counts share their middle one's level."""
    levels, ahead = {}, 0
    for count, words in sorted(Counter(uses.values()).items(), reverse=True):
        middle = (ahead + (words - 1) / 2) / len(uses) if ahead else 0
        levels[count] = next(level for level, share in _SHARES if middle < share)
        ahead += words
    return {word: levels[count] for word, count in uses.items()}

"""After a memory game: luck against forgetting, the words to look at again, and par."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from wordhall.games.memory.state import MemoryState
from wordhall.words.decks.deck import Item, Phrase


@dataclass(frozen=True)
class MismatchVerdict:
    first: Phrase
    second: Phrase
    forgotten: bool


@dataclass(frozen=True)
class MissedItem:
    item: Item
    times_forgotten: int
    matched: bool


@dataclass(frozen=True)
class MemoryReview:
    """`missed` holds the items forgotten, most often first, and then those left unmatched."""

    par: float
    unlucky: int
    forgotten: int
    mismatches: tuple[MismatchVerdict, ...]
    missed: tuple[MissedItem, ...]


def review(state: MemoryState) -> MemoryReview:
    deal, matched = state.deal, state.matched
    lapses = Counter(mistake.first // 2 for mistake in state.mistakes if mistake.forgotten)
    missed = dict.fromkeys([*(item for item, _ in lapses.most_common()), *state.unmatched])
    return MemoryReview(
        par=float(par(len(deal.items))),
        unlucky=len(state.mistakes) - lapses.total(),
        forgotten=lapses.total(),
        mismatches=tuple(
            MismatchVerdict(deal.phrase_of(each.first), deal.phrase_of(each.second), each.forgotten)
            for each in state.mistakes
        ),
        missed=tuple(MissedItem(deal.items[n], lapses[n], n in matched) for n in missed),
    )


@cache
def par(pairs: int, known: int = 0) -> Fraction:
    """The expected moves with perfect memory, when one card of `known` pairs has been seen."""
    if pairs == known:
        return Fraction(pairs)
    unseen = 2 * pairs - known
    # The first card is new: the second is its partner, a known card's partner, or new as well.
    after_new = 1 + par(pairs - 1, known) + known * (2 + par(pairs - 1, known))
    if others := unseen - 2 - known:
        after_new += others * (1 + par(pairs, known + 2))
    after_known = known * (1 + par(pairs - 1, known - 1)) if known else 0
    return (after_known + (unseen - known) * after_new / (unseen - 1)) / unseen

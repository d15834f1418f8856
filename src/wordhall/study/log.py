"""What a log of study comes to: the answers that stand, and the counts of each day."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordhall.study.cards import AGAIN, GOOD, LogEntry


class DayCounts(NamedTuple):
    """`met` counts new words. Of the `reviews`, some were `spaced`, and of those some `lapses`."""

    answers: int = 0
    met: int = 0
    reviews: int = 0
    spaced: int = 0
    lapses: int = 0

    def plus(self, more: "DayCounts") -> "DayCounts":
        return DayCounts(*map(int.__add__, self, more))


def counts_of(entry: LogEntry, is_first: bool) -> DayCounts:
    """What an entry adds to its day. It may be the first that its card has."""
    # A card that has just opened comes after one day, and says nothing of what is retained.
    is_spaced = entry.interval > 1
    if entry.action == "overruled":
        return DayCounts(lapses=-is_spaced)
    if entry.is_answer or (entry.action == "undone" and entry.rating):
        one = 1 if entry.is_answer else -1
        is_lapse = is_spaced and entry.rating == AGAIN
        return DayCounts(one, 0, one * (entry.interval > 0), one * is_spaced, one * is_lapse)
    return DayCounts(met=+(entry.is_teaching and is_first))


def standing(log: Sequence[LogEntry]) -> list[LogEntry]:
    """The log with each overruled answer counted as right, and all that was taken back `undone`."""
    entries = list(log)
    # For each card, the places of each of its answers and of any overruling of it.
    answers: dict[tuple[str, str], list[list[int]]] = {}
    for place, entry in enumerate(log):
        given = answers.setdefault((entry.item_id, entry.side), [])
        if entry.can_be_undone:
            given.append([place])
        elif entry.action == "overruled" and given:
            entries[given[-1][0]] = replace(log[given[-1][0]], rating=GOOD)
            given[-1].append(place)
        elif entry.action == "undone" and given:
            for each in given.pop():
                entries[each] = replace(log[each], action="undone")
    return entries


def last_answer(log: Sequence[LogEntry], side: str | None = None) -> LogEntry | None:
    """The latest that stands, of one card or of any."""
    answers = (each for each in reversed(standing(log)) if each.can_be_undone)
    return next((each for each in answers if side in (None, each.side)), None)

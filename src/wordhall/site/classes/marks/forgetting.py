"""What a class is forgetting, by its pupils' own cards for the words that they were set."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from wordhall.games.quiz.dealing import is_askable
from wordhall.site.classes.access import taught
from wordhall.site.classes.marks.markbook import opened_in
from wordhall.site.classes.queries.assignments import AssignmentRow, words_of
from wordhall.site.classes.queries.members import members_of
from wordhall.site.common import Player, Tx
from wordhall.site.learning.queries.progress import days_of, memories_of
from wordhall.study.schedule import recall_chance
from wordhall.words.decks.deck import Item, Phrase

_SHOWN = 30
_DAYS_AHEAD = 0, 2, 7, 14, 21, 28
_SHAKY_BELOW = 0.8


@dataclass(frozen=True)
class FadingWord:
    """`recall` is the mean chance today of the `pupils` who have studied it.

    It is below 80% for the `shaky` ones. `homework` is the title under which it was last set.
    """

    id: str
    cue: Phrase
    response: Phrase
    homework: str
    recall: float
    pupils: int
    shaky: int


@dataclass(frozen=True)
class FadingList:
    """The words that one assignment was the last to set for learning."""

    id: str
    title: str
    opened_at: float
    recall: float


@dataclass(frozen=True)
class Forecast:
    days: int
    recall: float


@dataclass(frozen=True)
class Forgetting:
    """`words` are the weakest of those `studied`, and `lists` are the oldest first.

    `forecast` is the class's recall from today on, if nobody reviews. No pupil is named.
    """

    title: str
    studied: int
    words: list[FadingWord]
    lists: list[FadingList]
    forecast: list[Forecast]


class _Memory(NamedTuple):
    today: float
    stability: float
    days: int


@dataclass
class SetWord:
    """`memories` are by pupil."""

    item: Item
    row: AssignmentRow
    memories: dict[str, _Memory]

    @cached_property
    def recall(self) -> float:
        return fmean(each.today for each in self.memories.values())

    def recall_after(self, days: int) -> float:
        return fmean(recall_chance(it.stability, it.days + days) for it in self.memories.values())


def forgetting(tx: Tx, by: Player, class_id: str) -> Forgetting:
    title, words = taught(tx, by, class_id).title, weakest_first(tx, class_id)
    by_row = defaultdict(list)
    for word in sorted(words, key=lambda each: each.row.opens_at):
        by_row[word.row.id, word.row.terms.title, word.row.opens_at].append(word.recall)
    lists = [FadingList(*about, fmean(recalls)) for about, recalls in by_row.items()]
    ahead = _DAYS_AHEAD if words else ()
    forecast = [Forecast(days, fmean(it.recall_after(days) for it in words)) for days in ahead]
    return Forgetting(title, len(words), [*map(_shown, words[:_SHOWN])], lists, forecast)


def weakest_first(tx: Tx, class_id: str) -> list[SetWord]:
    """Of words that are as likely today, first the one that fades soonest."""
    found: dict[object, SetWord] = {}
    for word in _studied(tx, class_id):
        # One that two decks have is known as well as it is in either.
        memories = found.setdefault(word.item.key, word).memories
        memories |= {key: max(it, memories.get(key, it)) for key, it in word.memories.items()}
    return sorted(found.values(), key=lambda word: (word.recall, word.recall_after(7)))


def _studied(tx: Tx, class_id: str) -> Iterator[SetWord]:
    pupils, by_deck = members_of(tx, class_id, "pupil"), defaultdict(list)
    for row in sorted(opened_in(tx, class_id), key=lambda row: row.terms.goal == "learn"):
        if row.terms.goal != "round":
            by_deck[row.terms.deck].append(row)
    today = days_of(tx, [each.id for each in pupils])
    for deck, rows in by_deck.items():
        latest, set_for = {}, defaultdict[str, set[str]](set)
        for row in rows:
            theirs = row.owed_by(pupils)
            for item_id in row.terms.items:
                latest[item_id] = row
                set_for[item_id] |= theirs
        cards = [it for it in memories_of(tx, today, deck, latest) if it[0] in set_for[it[1]]]
        for item_id, memories in _weakest_cards(cards, today).items():
            (item,) = words_of(tx, latest[item_id]).find([item_id])
            if is_askable(item):
                yield SetWord(item, latest[item_id], memories)


def _weakest_cards(
    cards: Sequence[tuple[str, str, float, int]], today: dict[str, int]
) -> dict[str, dict[str, _Memory]]:
    """By item and pupil. A word may have a card for each direction."""
    found: dict[str, dict[str, _Memory]] = defaultdict(dict)
    for pupil_id, item_id, stability, last_day in sorted(cards):
        days = today[pupil_id] - last_day
        memory = _Memory(recall_chance(stability, days), stability, days)
        found[item_id][pupil_id] = min(memory, found[item_id].get(pupil_id, memory))
    return found


def _shown(word: SetWord) -> FadingWord:
    item, shaky = word.item, sum(each.today < _SHAKY_BELOW for each in word.memories.values())
    about = item.id, item.cue, item.response, word.row.terms.title
    return FadingWord(*about, word.recall, len(word.memories), shaky)

"""Who has done an assignment, and which words they missed."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordhall.games.context import Instant
from wordhall.messages import MessageData
from wordhall.site.classes.queries.assignments import AssignmentRow, Attempt, Goal, attempts_at
from wordhall.site.classes.queries.members import MemberRow
from wordhall.site.common import Tx
from wordhall.site.learning.queries.notebook import notebook_id
from wordhall.site.learning.queries.tallies import CardTally, tallies_since
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.words.decks.deck import Item

NOT_MET, LEARNING, KNOWN, ALMOST, MISSED = _BY_WEIGHT = "-lkam"
STANDINGS = dict(zip(_BY_WEIGHT, ("not met", "learning", "known", "almost", "missed"), strict=True))

_WRONG_SHOWN = 5


@dataclass(frozen=True)
class Written:
    """What a pupil wrote for a word."""

    cue: str
    text: str


@dataclass(frozen=True)
class PupilRow:
    """`words` has a letter for each item: `-` not met, `l` learning, `k` known, `m` missed.

    `a` is for an answer in a test or a round that was almost right, and `slips` has those.
    A word that was missed and then recalled counts as `learned`, but keeps its `m`.
    `insisted` are the answers of which the pupil said that they were right.
    """

    id: str
    name: str
    begun: bool
    done: bool
    late: bool
    answers: int
    learned: int
    words: str
    summary: str | None
    insisted: list[Written]
    slips: list[Written]
    message: MessageData | None = None


@dataclass(frozen=True)
class ItemRow:
    """`missed` counts wrong answers, and `wrong` holds the commonest."""

    id: str
    cue: str
    response: str
    missed: int
    wrong: list[str]


@dataclass(frozen=True)
class Report:
    title: str
    deck: str
    goal: Goal
    due: float | None
    pupils: list[PupilRow]
    items: list[ItemRow]

    def table(self) -> Iterator[Sequence[object]]:
        yield ("Pupil", "Done", "Late", "Answers", *(item.cue for item in self.items))
        for pupil in self.pupils:
            flags = ("yes" if each else "no" for each in (pupil.done, pupil.late))
            yield (pupil.name, *flags, pupil.answers, *map(STANDINGS.get, pupil.words))


def report_on(tx: Tx, assignment: AssignmentRow, pupils: Sequence[MemberRow]) -> Report:
    terms = assignment.terms
    items = whole_deck(tx, terms.deck).find(terms.items)
    tally, ids = _Tally(items, terms.due, tx.now), [item.id for item in items]
    if terms.goal == "learn":
        rows = [tally.learning(each, _study_of(tx, assignment, each, ids)) for each in pupils]
    else:
        played = attempts_at(tx, assignment.id, pupils[0].id if len(pupils) == 1 else None)
        rows = [tally.playing(each, played.get(each.id)) for each in pupils]
    return Report(terms.title, terms.deck, terms.goal, terms.due, rows, tally.item_rows())


def _study_of(
    tx: Tx, assignment: AssignmentRow, pupil: MemberRow, ids: Sequence[str]
) -> list[CardTally]:
    """Since it was set or they joined the class, whichever was later."""
    since = max(pupil.joined_at, assignment.created_at)
    return tallies_since(tx, notebook_id(pupil.id, assignment.terms.deck), since, ids)


class _Tally:
    def __init__(self, items: list[Item], due: float | None, now: Instant) -> None:
        self._items, self._due, self._now = {item.id: item for item in items}, due, now
        self._missed = dict.fromkeys(self._items, 0)
        self._wrong: dict[str, Counter[str]] = defaultdict(Counter)

    def learning(self, pupil: MemberRow, study: Sequence[CardTally]) -> PupilRow:
        words, recalled = dict.fromkeys(self._items, NOT_MET), dict[str, float]()
        answers, insisted = 0, list[Written]()
        for item_id, answered, misses, recalled_at, remarks, _ in study:
            answers += answered
            if recalled_at:
                recalled[item_id] = min(recalled_at, recalled.get(item_id, recalled_at))
            if misses:
                self._missed[item_id] += misses
                words[item_id] = MISSED
            elif words[item_id] != MISSED:
                words[item_id] = KNOWN if item_id in recalled else LEARNING
            if remarks:
                wrong, accepted = json.loads(remarks)
                self._wrong[item_id].update(wrong)
                insisted += [Written(self._items[item_id].cue.text, text) for text in accepted]
        done_at = max(recalled.values(), default=0) if len(recalled) == len(words) else None
        facts = answers, len(recalled), "".join(words.values()), None, insisted
        done, late = self._done_and_late(done_at)
        return PupilRow(pupil.id, pupil.name, bool(study), done, late, *facts, [])

    def playing(self, pupil: MemberRow, attempt: Attempt | None) -> PupilRow:
        words, given = dict.fromkeys(self._items, NOT_MET), attempt or Attempt(pupil.id, "")
        words |= {each.item_id: LEARNING for each in given.marks if each.item_id in words}
        answered = [each for each in given.marks if each.is_right is not None]
        slips = []
        for mark in (each for each in answered if each.item_id in words):
            if not mark.is_right:
                self._missed[mark.item_id] += 1
                self._wrong[mark.item_id].update([mark.text] if mark.text else [])
            if mark.is_almost:
                slips.append(Written(self._items[mark.item_id].cue.text, mark.text))
            letter = KNOWN if mark.is_right else ALMOST if mark.is_almost else MISSED
            words[mark.item_id] = max(letter, words[mark.item_id], key=_BY_WEIGHT.index)
        letters = "".join(words.values())
        done, late = self._done_and_late(given.done_at)
        facts = len(answered), letters.count(KNOWN), letters, given.summary
        message = given.summary.data if given.summary else None
        return PupilRow(pupil.id, pupil.name, bool(attempt), done, late, *facts, [], slips, message)

    def item_rows(self) -> list[ItemRow]:
        return [
            ItemRow(
                item.id,
                item.cue.text,
                item.response.text,
                self._missed[item.id],
                [text for text, _ in self._wrong[item.id].most_common(_WRONG_SHOWN) if text],
            )
            for item in self._items.values()
        ]

    def _done_and_late(self, done_at: float | None) -> tuple[bool, bool]:
        at = self._now if done_at is None else done_at
        return done_at is not None, self._due is not None and at > self._due

"""A pupil's homework, and the words that it gives them. Its cost does not grow with what is done.

A process remembers each class's, which its pupils share, and each pupil's.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from wordhall.runtime.cache import Cache
from wordhall.site.classes.queries.assignments import AssignmentRow, assignments_ever, words_of
from wordhall.site.classes.queries.attempts import attempts_by
from wordhall.site.classes.queries.classes import is_open
from wordhall.site.classes.queries.members import classes_of_pupil
from wordhall.site.common import Site, Tx, digest
from wordhall.site.common.memory import Remembered, memory
from wordhall.site.vocabulary.decks.hooks import Grant, KeptWords
from wordhall.words.decks.deck import Item

_SITTING_SECONDS = 3600


class PupilsAssignment(NamedTuple):
    row: AssignmentRow
    done_at: float | None

    @property
    def learned_until(self) -> float:
        """The sitting that finishes it is part of it. Later reviews are the pupil's own affair."""
        if self.row.terms.goal != "learn":
            return 0
        if self.done_at is None:
            return math.inf
        was_known = self.done_at < self.row.opens_at
        return 0 if was_known else self.done_at + _SITTING_SECONDS


@dataclass(frozen=True)
class Homework:
    """`current` is that of the pupil's open classes, the newest first.

    What is `coming` has been set for them and has yet to open.
    `grants` are by deck. Those of `past` homework give no word, but keep those that have cards.
    """

    current: Sequence[PupilsAssignment]
    not_done: Sequence[AssignmentRow]
    being_learned: Sequence[PupilsAssignment]
    coming: Sequence[PupilsAssignment]
    grants: Mapping[str, Sequence[Grant]]
    past: Mapping[str, Sequence[Grant]]
    read_at: float

    def learned_at(self, at: float) -> list[AssignmentRow]:
        """Those for which study at that time counts."""
        among = self.being_learned if at >= self.read_at else self.current
        return [each.row for each in (*among, *self.coming) if at < each.learned_until]


@dataclass(frozen=True)
class _ClassWork:
    """`rows` are the oldest first, with those in the bin.

    `grants` are for a pupil who lacks the rows with the ids given. Most lack the same.
    """

    is_open: bool
    rows: Sequence[AssignmentRow]
    grants: Callable[[frozenset[str]], Sequence[Grant]]


def homework_of(tx: Tx, pupil_id: str) -> Homework:
    return tx.remembered(tx.site.shared(_pupils), pupil_id, partial(_read_pupil, tx, pupil_id))


def assigned_grants(tx: Tx, player_id: str, deck: str | None) -> list[Grant]:
    homework = homework_of(tx, player_id)
    if deck is None:
        return [*chain(*homework.grants.values())]
    return [*homework.past.get(deck, ()), *homework.grants.get(deck, ())]


def words_as_set(row: AssignmentRow) -> KeptWords:
    """They stand in for the deck's own."""
    return KeptWords(row.terms.deck, row.words_key, partial(words_of, row=row), is_preferred=True)


def _read_pupil(tx: Tx, pupil_id: str) -> Homework:
    tx.depend_on(pupil_id)
    now, own, begun = tx.now, classes_of_pupil(tx, pupil_id), attempts_by(tx, pupil_id)
    current, coming, past, grants = [], [], [], list[Grant]()
    for class_id in sorted({*own, *(each.class_id for each in begun.values())}):
        work = tx.remembered(tx.site.shared(_classes), class_id, partial(_read_class, tx, class_id))
        is_member, lacking = work.is_open and class_id in own, set()
        for row in work.rows:
            attempt = begun.get(row.id)
            is_shown = is_member and row.deleted_at is None
            is_theirs = is_shown and row.is_for(pupil_id, own[class_id], attempt is not None)
            assigned = PupilsAssignment(row, attempt.done_at if attempt else None)
            if is_theirs and row.has_opened(now):
                current.append(assigned)
                continue
            lacking.add(row.id)
            coming += [assigned] * is_theirs
            past += [row] * bool(attempt)
        grants += work.grants(frozenset(lacking)) if is_member else ()
    current.sort(key=lambda each: (-each.row.opens_at, each.row.id))
    # They learn a word as it was set, and go on with it as the deck has it.
    learning = [each for each in current if now < each.learned_until]
    grants += [
        Grant(it.terms.deck, "assignment", kept=words_as_set(it)) for it, _ in learning[::-1]
    ]
    changes = [*(it.learned_until for it in learning), *(it.row.opens_at for it in coming)]
    tx.depend_on(until=min(changes, default=math.inf))
    past_grants = [
        Grant(deck, "game", kept=_kept(rows, is_secret=True))
        for deck, rows in _by_deck(past).items()
    ]
    not_done = [row for row, done_at in current if done_at is None]
    given = _grouped(grants), _grouped(past_grants)
    return Homework(current, not_done, learning, coming, *given, now)


def _read_class(tx: Tx, class_id: str) -> _ClassWork:
    tx.depend_on(class_id)
    rows = assignments_ever(tx, class_id)
    return _ClassWork(is_open(tx, class_id), rows, lru_cache(4)(partial(_grants, rows)))


def _grants(rows: Sequence[AssignmentRow], lacking: frozenset[str]) -> list[Grant]:
    """A pupil may look up the words that they are to learn or play with, but not a test's."""
    grants = []
    for deck, its in _by_deck(row for row in rows if row.id not in lacking).items():
        if secret := [row for row in its if row.terms.goal in ("test", "round")]:
            grants.append(Grant(deck, "assignment", kept=_kept(secret, is_secret=True)))
        if shown := [row for row in its if row.terms.goal in ("learn", "play")]:
            ids = frozenset(chain.from_iterable(row.terms.items for row in shown))
            grants.append(Grant(deck, "assignment", ids.copy, _kept(shown, is_secret=False)))
    return grants


def _kept(rows: Sequence[AssignmentRow], is_secret: bool) -> KeptWords:
    key = digest(repr([row.words_key for row in rows]))
    return KeptWords(rows[0].terms.deck, key, partial(_SetWords, rows=rows), is_secret=is_secret)


class _SetWords:
    """Several assignments' words, each as the latest has it. Only those asked for are read."""

    def __init__(self, tx: Tx, rows: Sequence[AssignmentRow]) -> None:
        self._tx, self._latest = tx, rows[-1]
        self.places = {item_id: row for row in rows for item_id in row.terms.items}

    @property
    def title(self) -> str:
        return words_of(self._tx, self._latest).title

    def find(self, ids: Iterable[str]) -> list[Item]:
        return [item for each in ids for item in words_of(self._tx, self.places[each]).find([each])]


def _by_deck(rows: Iterable[AssignmentRow]) -> dict[str, list[AssignmentRow]]:
    found = defaultdict(list)
    for row in rows:
        if not row.terms.is_graded:
            found[row.terms.deck].append(row)
    return found


def _grouped(grants: Iterable[Grant]) -> dict[str, list[Grant]]:
    found = defaultdict(list)
    for grant in grants:
        found[grant.deck].append(grant)
    return dict(found)


def _classes(site: Site) -> Cache[Remembered[_ClassWork]]:
    return memory(64, lambda work: sum(1000 + 100 * len(row.terms.items) for row in work.rows))


def _pupils(site: Site) -> Cache[Remembered[Homework]]:
    return memory(64, lambda it: 2000 + 400 * len(it.current) + 500 * len(it.being_learned))

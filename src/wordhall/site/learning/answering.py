"""Taking answers. Each is judged on a remembered sitting, and a crowd's share one commit.

That commit first checks that nothing on which a sitting rests has changed. An answer whose sitting
has is judged again, by itself, on one that is read afresh.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any, Generic, TypeVar

from anyio import to_thread

from wordhall.db.postgresql import is_lock_timeout, wait_briefly_for_locks
from wordhall.errors import BadInput
from wordhall.refusals import Unavailable
from wordhall.site.common import Player, Site, Tx, digest
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning import hooks
from wordhall.site.learning.counts import follow_answer
from wordhall.site.learning.notebook import NeedsLongRead
from wordhall.site.learning.queries.writing import lock_notebooks, write_steps
from wordhall.site.learning.sitting import Sitting
from wordhall.site.learning.views import StudyVerdict, next_card
from wordhall.study.cards import AGAIN
from wordhall.study.learner import Reply, Verdict

# How long ago an answer may say that it was given, having waited for a connection.
_OLDEST_SECONDS = 90 * 24 * 3600

_Outcome = TypeVar("_Outcome")


@dataclass(frozen=True)
class Given:
    """What a learner sends about one asking of a card."""

    card: str
    text: str | None = None
    knew: bool | None = None
    reveal: bool = False
    overrule: bool = False
    at: float | None = None
    grade: int | None = None

    @property
    def reply(self) -> Reply:
        return Reply(self.text or "", self.knew, self.grade)


@dataclass(frozen=True)
class Answering:
    player: Player
    deck: str
    given: Given
    key: str | None = None
    assignment: str | None = None


@dataclass
class _Judged(Generic[_Outcome]):
    sitting: Sitting
    outcome: _Outcome | Exception
    is_outdated: bool = False
    ends_sitting: bool = False
    """It changed what the sitting rests on, as the last word of some homework does."""


class _Outdated(Exception):
    """It rolls back a commit, to be tried again without those that are marked."""


async def take_answer(site: Site, asked: Answering) -> StudyVerdict:
    limits, player_id = site.limits, asked.player.id
    with limits.answer(player_id):
        judged = None
        if Sitting.is_in_memory(site, asked.player, asked.deck, asked.assignment):
            async with limits.answers.turn(player_id):
                judged = await site.batch(answer_all, asked)
        if judged and not judged.ends_sitting:
            return _outcome_of(judged)
        async with limits.lone_answers.turn(player_id):
            return await to_thread.run_sync(site.run, verdict_of, asked, judged)


def answer_all(tx: Tx, all_asked: list[Answering]) -> list[_Judged[StudyVerdict] | None]:
    """None for each that has to be taken by itself, so that it holds up no other."""
    all_judged = [_judge_if_quick(tx, each) for each in all_asked]
    left = [*filter(None, all_judged)]
    try:
        while left and not _keep(tx, left, may_wait=False):
            left = [each for each in left if not each.is_outdated]
    except Exception as error:  # one of them cannot be stored, or has to wait for a lock
        if isinstance(error, Unavailable) and not is_lock_timeout(error):
            raise
        return [None] * len(all_asked)
    return [it if it and not it.is_outdated else None for it in all_judged]


def verdict_of(tx: Tx, asked: Answering, judged: _Judged[StudyVerdict] | None) -> StudyVerdict:
    """It finishes what a batch has left, and may take its time."""
    where = asked.player, asked.deck, asked.assignment
    while judged is None or judged.is_outdated:
        sitting = Sitting.at(tx.site.reader, *where)
        if asked.given.text:
            sitting.opened.lookalikes.prepare()
        _keep(tx, [judged := _judge(sitting, partial(_answer, asked))])
    verdict = _outcome_of(judged)
    return (
        replace(verdict, next=next_card(tx.site.reader, *where)) if judged.ends_sitting else verdict
    )


def carry_out(tx: Tx, player: Player, deck: str, work: Callable[[Sitting], _Outcome]) -> _Outcome:
    """Anything else that is done in a sitting. It holds no lock until it is worked out."""
    while not _keep(tx, [judged := _judge(Sitting.at(tx.site.reader, player, deck), work)]):
        pass
    return _outcome_of(judged)


def time_given(sitting: Sitting, at: float | None) -> datetime:
    now = sitting.now
    if at is not None and 0 < now.timestamp() - at < _OLDEST_SECONDS:
        return datetime.fromtimestamp(at, now.tzinfo)
    return now


def store(tx: Tx, sittings: Sequence[Sitting]) -> None:
    """What was done in these, whose notebooks are locked."""
    write_steps(tx, [step for each in sittings for step in each.notebook.steps])
    studied = [
        hooks.Studied(each.row.player_id, each.row.deck, item, step.entry)
        for each in sittings
        for step in each.notebook.steps
        for item in each.deck.find([step.entry.item_id])
    ]
    hooks.studied(tx, studied)
    tx.touch(*(each.row.player_id for each in sittings if each.changes_grant))


def _judge_if_quick(tx: Tx, asked: Answering) -> _Judged[StudyVerdict] | None:
    sitting = Sitting.last_seen(tx, asked.player, asked.deck, asked.assignment)
    if sitting is None or (asked.given.text and not sitting.opened.lookalikes.is_ready):
        return None
    sitting.notebook.is_hurried = True
    judged = _judge(sitting, partial(_answer, asked))
    return None if isinstance(judged.outcome, NeedsLongRead) else judged


def _judge(sitting: Sitting, work: Callable[[Sitting], _Outcome]) -> _Judged[_Outcome]:
    """A failure waits to be checked too, as it may come of an outdated sitting."""
    try:
        return _Judged(sitting, work(sitting))
    except Exception as error:
        sitting.notebook.steps.clear()
        return _Judged(sitting, error)


def _answer(asked: Answering, sitting: Sitting) -> StudyVerdict:
    verdict = _verdict_on(sitting, asked.given, asked.key)
    return StudyVerdict(**vars(verdict), next=sitting.learner.next(sitting.now))


def _verdict_on(sitting: Sitting, given: Given, key: str | None) -> Verdict:
    learner, now = sitting.learner, time_given(sitting, given.at)
    if key:
        request = sitting.notebook.request = RequestKey(digest(key), digest(repr(given)))
        if earlier := sitting.stored.earlier_request(request.key):
            body, rating, due = earlier
            if body != request.hash:
                raise BadInput("That key was used for another answer.", code="key_reused")
            then = datetime.fromtimestamp(due, now.tzinfo) if due else now
            return replace(learner.reveal(given.card, now), right=rating != AGAIN, due=then)
    if given.reveal:
        return learner.reveal(given.card, now)
    if given.overrule:
        return learner.overrule(given.card, now, given.text or "")
    return learner.answer(given.card, given.reply, now)


def _keep(tx: Tx, all_judged: Sequence[_Judged[Any]], may_wait: bool = True) -> bool:
    """False, with nothing stored, if any is outdated."""
    try:
        tx.separately(_check_and_store, all_judged, may_wait)
    except _Outdated:
        return False
    return True


def _check_and_store(tx: Tx, all_judged: Sequence[_Judged[Any]], may_wait: bool) -> None:
    writing = [each.sitting for each in all_judged if each.sitting.notebook.steps]
    if writing and not may_wait:
        wait_briefly_for_locks(tx.connection)
    lock_notebooks(tx, (each.row for each in writing))
    tx.read_stamps(subject for each in all_judged for subject in each.sitting.basis.stamps)
    taken = set()
    for each in all_judged:
        # A notebook's second answer has to follow from its first.
        each.is_outdated = each.sitting.row.id in taken or not tx.holds(each.sitting.basis)
        if not each.is_outdated:
            taken.add(each.sitting.row.id)
    if any(each.is_outdated for each in all_judged):
        raise _Outdated
    if writing:
        store(tx, writing)
        tx.once_committed(lambda: _follow_commit(tx, all_judged))


def _follow_commit(tx: Tx, all_judged: Sequence[_Judged[Any]]) -> None:
    for each in all_judged:
        if (sitting := each.sitting).notebook.steps:
            each.ends_sitting = sitting.row.player_id in tx.touched
            sitting.remember(tx.stamp)
            follow_answer(tx, sitting.basis.stamps[sitting.row.id], sitting.notebook.steps)


def _outcome_of(judged: _Judged[_Outcome]) -> _Outcome:
    if isinstance(judged.outcome, Exception):
        raise judged.outcome
    return judged.outcome

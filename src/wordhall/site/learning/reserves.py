"""The cards that a browser holds, with their answers, for study with no connection."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Literal, NamedTuple
from weakref import ref

from wordhall.messages import MessageData
from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx, digest
from wordhall.site.common.memory import Basis
from wordhall.site.learning.counts import studied_outlines
from wordhall.site.learning.hooks import assigned_decks
from wordhall.site.learning.queries.notebook import notebook_id
from wordhall.site.learning.queries.progress import settings_of
from wordhall.site.learning.sitting import Sitting, assigned_in
from wordhall.site.vocabulary.decks.access import address_for
from wordhall.study.answer_key import AnswerKey, answer_key
from wordhall.study.cards import Card, is_chosen_first, weakest
from wordhall.study.days import Day, day_of, start_of
from wordhall.study.questions import (
    Question,
    gap_fillings,
    is_typed,
    options_near,
    shown_whole,
    sides_of,
)
from wordhall.study.schedule import steps_left
from wordhall.study.spelling import forms_of
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.decks.titles import title_message

MOST_DAYS = 7

_MOST_CARDS, _MOST_NEW = 2000, 100

Queue = Literal["learning", "review", "new"]


@dataclass(frozen=True)
class Reserved:
    """`forms` are the plainest ways to write `expected`. A new word is chosen among `options`.

    Only a review has a `due` time. It is typed rightly so many `steps` before it rests for the
    day, or `steps_after_miss`.
    """

    card: Question
    item: Item
    expected: str
    forms: list[str]
    key: AnswerKey
    queue: Queue
    due: float
    steps: int
    steps_after_miss: int
    options: list[Phrase]
    is_revealed: bool


class _Shared(NamedTuple):
    """What is the same of a card for all who study it."""

    item: Item
    expected: str
    forms: list[str]
    key: AnswerKey
    options: list[Phrase]
    is_typed: bool


@dataclass(frozen=True)
class DayLimits:
    new: int
    reviews: int


@dataclass(frozen=True)
class Reserve:
    """As of `now`, on the day that began at `day_start`."""

    cards: list[Reserved]
    title: str
    title_message: MessageData | None
    version: str
    now: float
    day_start: float
    left_today: DayLimits
    each_day: DayLimits


@dataclass(frozen=True)
class ReserveVersion:
    deck: str
    version: str


def reserve(
    tx: Tx, player: Player, deck: str, assignment: str | None = None, days: int = 1
) -> Reserve:
    """The cards of today, with their answers. Those of more days go on past any homework."""
    sitting, cards = Sitting.at(tx, player, deck, assignment), list[Reserved]()
    version = _version(tx, player, sitting.row.deck, day_of(sitting.now), sitting.basis)
    if sitting.is_homework and days > 1:
        cards = [replace(each, queue="learning", due=0) for each in _cards_of(tx, sitting, 1)]
        sitting = Sitting.after_homework(tx, player, deck)
    first = {each.card.item_id for each in cards}
    cards += _cards_of(tx, sitting, days, first)
    title, now = sitting.deck.title, sitting.now
    day_start = start_of(day_of(now), now.tzinfo)
    return Reserve(
        cards, title, title_message(title), version, now.timestamp(), day_start, *_limits(sitting)
    )


def reserve_versions(tx: Tx, player: Player) -> list[ReserveVersion]:
    """Of each deck that is studied or set. A browser that holds another should fetch it again."""
    today = day_of(settings_of(tx, player.id).local(tx.now))
    addresses = {it: address_for(tx, player, it) for it in chain(*assigned_decks(tx, player))}
    addresses |= {each.name: each.address for each in studied_outlines(tx, player)}
    return [ReserveVersion(it, _version(tx, player, name, today)) for name, it in addresses.items()]


def _limits(sitting: Sitting) -> tuple[DayLimits, DayLimits]:
    """What is left of today's, and those of each day."""
    learner, settings, now = sitting.learner, sitting.settings, sitting.now
    left = DayLimits(learner.new_left(now), learner.reviews_left(now))
    return left, DayLimits(settings.new_per_day, settings.preferences.reviews_left(0))


def _version(tx: Tx, player: Player, deck: str, today: Day, read: Basis | None = None) -> str:
    """By the stamps with which a sitting was `read`, or else by those of now."""
    subjects = player.id, deck, notebook_id(player.id, deck)
    with tx.tracking() as basis:
        tx.depend_on(*subjects)
    stamps = basis.stamps | (read.stamps if read else {})
    return digest(repr([today, assigned_in(tx, player, deck), *map(stamps.get, subjects)]))[:16]


def _cards_of(
    tx: Tx, sitting: Sitting, days: int, but_items: Container[str] = ()
) -> list[Reserved]:
    (left, daily), now, today = _limits(sitting), sitting.now, day_of(sitting.now)
    coming = sitting.notebook.coming(start_of(today + days, now.tzinfo) - 1, _MOST_CARDS)
    reviews = weakest((card for card in coming if card.interval), today, len(coming))
    reviews.sort(key=lambda card: max(card.due, now.timestamp()))
    most_new = min(left.new + (days - 1) * daily.new, _MOST_NEW)
    # One more than a cap allows tells that new words have to wait.
    most_reviews = left.reviews + (days - 1) * daily.reviews + (days > 1)
    queues: dict[Queue, Sequence[Card]] = {
        "learning": sorted((card for card in coming if not card.interval), key=lambda it: it.due),
        "review": reviews[: min(most_reviews, _MOST_CARDS)],
        "new": [*islice(sitting.notebook.unmet(), most_new)],
    }
    wanted = [(it, key) for key in queues for it in queues[key] if it.item_id not in but_items]
    sitting.notebook.read([card.item_id for card, _ in wanted])
    return [_reserved(tx, sitting, *each) for each in wanted]


def _reserved(tx: Tx, sitting: Sitting, card: Card, queue: Queue) -> Reserved:
    question, shared = sitting.learner.question(card), _shared(tx, sitting, card)
    is_chosen = card.step == "teach" and not question.is_graded
    return Reserved(
        question,
        shared.item,
        shared.expected,
        shared.forms,
        shared.key,
        queue,
        card.due if queue == "review" else 0,
        *steps_left(card),
        shared.options if is_chosen else [],
        question.is_graded or not shared.is_typed,
    )


def _shared(tx: Tx, sitting: Sitting, card: Card) -> _Shared:
    """A class has the same words, and working these out is most of a reserve's cost."""
    item, side = sitting.deck.find([card.item_id])[0], card.side

    def work_out() -> _Shared:
        expected, fills_gaps = sides_of(item, side)[1], len(gap_fillings(item, side)) > 1
        is_chosen = card.step == "teach" and is_chosen_first(item)
        options = options_near(card, sitting.deck, None) if is_chosen else []
        return _Shared(
            shown_whole(item, side),
            expected.text,
            sorted(forms_of(expected, fills_gaps)),
            answer_key(
                item, side, sitting.opened.lookalikes.among(sitting.deck.places), card.accepted
            ),
            options if len(options) > 1 else [],
            is_typed(item, side),
        )

    # By the very edition, as its options and keys may show only words that its players have.
    key = ref(sitting.opened), item.id, side, card.step == "teach", card.accepted
    return tx.cached(tx.site.shared(_shared_parts), key, work_out)


def _shared_parts(site: Site) -> Cache[_Shared]:
    return Cache(48, lambda _: 4000)

"""How far a player has got with a deck. Counting reads their cards, and never the whole deck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any, Literal, NamedTuple

from wordhall.messages import MessageData
from wordhall.refusals import NotFound
from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx
from wordhall.site.common.memory import Remembered, memory
from wordhall.site.learning.notebook import hidden_side
from wordhall.site.learning.queries.notebook import StoredNotebook, notebook_id
from wordhall.site.learning.queries.progress import (
    LearnerSettings,
    card_standings,
    studied_decks,
    whats_due,
)
from wordhall.site.learning.queries.writing import Step
from wordhall.site.learning.sleep import wake_and_sleep
from wordhall.site.vocabulary.decks.access import access_at, address_for
from wordhall.site.vocabulary.decks.editions import Edition
from wordhall.study.cards import KNOWN_DAYS, Cards, is_unused_reverse
from wordhall.study.days import day_of
from wordhall.study.settings import Preferences
from wordhall.words.decks.titles import title_message

WordState = Literal["new", "learning", "known", "aside"]


@dataclass(frozen=True)
class DeckCounts:
    """`new`, `learning` and `known` count items, and `due` the cards that wait now.

    `new_today` more items will be taught today, and the next review falls due at `next_due`.
    A cap on reviews has `put_off` so many more to later days.
    """

    deck: str
    title: str
    title_message: MessageData | None
    new: int
    learning: int
    known: int
    due: int
    new_today: int
    next_due: float | None
    put_off: int


@dataclass(frozen=True)
class Outline:
    """What counting needs of a deck, as one player has it. No answer changes it."""

    notebook: str
    name: str
    address: str
    title: str
    size: int
    gaps: Mapping[str, frozenset[str]]
    preferences: Preferences


class _Tally(NamedTuple):
    """The items that are not new, those that are begun, and those with a card that is known."""

    met: int
    begun: int
    known: int


def outline_at(tx: Tx, player: Player, address: str) -> Outline:
    edition = Edition(tx, allowed := access_at(tx, player, address))
    if row := (stored := StoredNotebook.of(tx, player.id, edition.name)).row():
        wake_and_sleep(tx, stored, edition, row)
    facts = edition.title, edition.size(), edition.gaps(), row.preferences if row else Preferences()
    return Outline(stored.id, edition.name, allowed.address, *facts)


def studied_outlines(tx: Tx, player: Player) -> Iterator[Outline]:
    """The latest used first."""
    if names := studied_decks(tx, player.id):
        tx.read_stamps([player.id, *names, *(notebook_id(player.id, it) for it in names)])
    for name in names:
        find = partial(_outline_if_there, tx, player, name)
        if outline := tx.remembered(tx.site.shared(_outlines), (player, name), find):
            yield outline


def counts_of(tx: Tx, outline: Outline, settings: LearnerSettings) -> DeckCounts:
    notebook, now = outline.notebook, settings.local(tx.now)
    tally = tx.remembered(tx.site.shared(_tallies), notebook, partial(_read_tally, tx, notebook))
    waiting = whats_due(
        tx, notebook, now.timestamp(), hidden_side(settings.directions), day_of(now)
    )
    new, left = outline.size - tally.met, max(0, settings.new_per_day - waiting.met)
    put_off = max(0, waiting.due - outline.preferences.reviews_left(waiting.reviews))
    return DeckCounts(
        deck=outline.address,
        title=outline.title,
        title_message=title_message(outline.title),
        new=new,
        learning=tally.begun - tally.known,
        known=tally.known,
        due=waiting.learning + waiting.due - put_off,
        new_today=0 if put_off else min(new or int(_has_unmet_gap(tx, outline)), left),
        next_due=waiting.next,
        put_off=put_off,
    )


def state_of(cards: Cards) -> WordState:
    met, _, known = _tally(cards.values())
    if met and all(card.is_aside for card in cards.values()):
        return "aside"
    return "known" if known else "learning" if met else "new"


def follow_answer(tx: Tx, earlier_stamp: str, steps: Sequence[Step]) -> None:
    """Once a notebook's steps are committed, so that the next count need not read every card."""
    cache, notebook = tx.site.shared(_tallies), steps[0].notebook
    if (old := cache.get(notebook)) and old.basis.stamps[notebook] == earlier_stamp:
        before = {step.entry.item_id: step.before.values() for step in reversed(steps)}
        after = {step.entry.item_id: step.after.values() for step in steps}
        tallies = (_tally(chain(*each.values())) for each in (before, after))
        columns = zip(old.value, *tallies, strict=True)
        tally = _Tally(*(total - was + now for total, was, now in columns))
        cache.put(notebook, Remembered(tally, replace(old.basis, stamps={notebook: tx.stamp})))


def _outline_if_there(tx: Tx, player: Player, name: str) -> Outline | None:
    with suppress(NotFound):
        return outline_at(tx, player, address_for(tx, player, name))
    return None


def _read_tally(tx: Tx, notebook: str) -> _Tally:
    tx.depend_on(notebook)
    tally = _tally(card_standings(tx, notebook))
    # If it has an answer that came after the stamp, following that answer would count it twice.
    tx.confirm(notebook)
    return tally


def _tally(cards: Iterable[Any]) -> _Tally:
    """Of cards, or of rows with the same fields."""
    met, begun, known = set(), set(), set()
    for card in cards:
        if not is_unused_reverse(card):
            met.add(card.item_id)
        if not card.is_aside or card.answers or card.interval:
            begun.add(card.item_id)
        if card.interval >= KNOWN_DAYS:
            known.add(card.item_id)
    return _Tally(len(met), len(begun), len(known))


def _has_unmet_gap(tx: Tx, outline: Outline) -> bool:
    met = StoredNotebook(tx, outline.notebook).sides(outline.gaps) if outline.gaps else {}
    return any(not sides <= met.get(key, set()) for key, sides in outline.gaps.items())


def _outlines(site: Site) -> Cache[Remembered[Outline | None]]:
    return memory(32, lambda outline: 1000 + (100 * len(outline.gaps) if outline else 0))


def _tallies(site: Site) -> Cache[Remembered[_Tally]]:
    return memory(16, lambda _: 200)

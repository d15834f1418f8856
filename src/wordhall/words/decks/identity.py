"""Knowing an item again after an edit or in a newer file, so that its cards stay with its words."""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import count

from wordhall.words.decks.builder import digest
from wordhall.words.decks.cloze import filling, gaps_in, with_gap
from wordhall.words.decks.deck import GapCard, Item, Phrase, senses_of

_Likeness = Callable[[Item], Hashable]

# The surest first.
_SURE: tuple[_Likeness, ...] = (
    lambda item: item.key,
    lambda item: (item.id, item.cue.key),
)
_BY_CUE: tuple[_Likeness, ...] = (
    lambda item: item.key[:2],
    lambda item: _sentence(item) or item.cue.key,
)
_BY_RESPONSE: tuple[_Likeness, ...] = (
    lambda item: (item.id, item.response.key),
    lambda item: item.response.key or None,
)
# "rde" and "red" have two thirds in common, and "gato" and "chat" a half.
_LEAST_IN_COMMON = 0.6


def is_rewritten(old: Item, new: Item) -> bool:
    """Whether an edit is more than a correction, which keeps one side or only respells both."""
    if _is_turned(old, new):
        return True
    if old.cloze or new.cloze:
        return not _has_like_cue(old, new)
    sides = (old.cue, new.cue), (old.response, new.response)
    return not (any(_shares_a_sense(*it) for it in sides) or all(_is_like(*it) for it in sides))


def following_gaps(old: Item, new: Item) -> Item:
    """Each gap takes the card that asked for its words. A gap with other words gets a new one."""
    known, unplaced = old.gap_cards or _own_cards(old), _own_cards(new)
    tests: tuple[Callable[[GapCard, GapCard], bool], ...] = (
        lambda was, now: (was.gap, was.words) == (now.gap, now.words),
        lambda was, now: was.words == now.words,
        lambda was, now: was.gap == now.gap and _is_respelt(was.words, now.words),
    )
    cards: dict[int, GapCard] = {}
    for fits in tests:
        for gap in unplaced:
            if was := next((it for it in known if it.number not in cards and fits(it, gap)), None):
                cards[was.number] = replace(gap, number=was.number)
        unplaced = tuple(it for it in unplaced if all(it.gap != has.gap for has in cards.values()))
    cards |= {it.number: replace(it, gap=0) for it in known if it.number not in cards}
    for gap in unplaced:
        number = next(it for it in count(gap.number) if it not in cards)
        cards[number] = replace(gap, number=number)
    in_order = tuple(sorted(cards.values(), key=lambda it: (it.gap, it.number)))
    return replace(new, gap_cards=() if in_order == _own_cards(new) else in_order)


def returned(former: Item, typed: Item) -> Item:
    """An item that is typed in again is all that it was, but for its sounds and pictures."""
    sentences = tuple(
        replace(it, cue=replace(it.cue, sound=None, picture=None)) for it in former.sentences
    )
    return replace(
        former, cue=typed.cue, response=typed.response, sentences=typed.sentences or sentences
    )


def carried_over(
    old: Sequence[Item],
    new: Sequence[Item],
    former: Sequence[Item] = (),
    media: Container[str] | None = None,
) -> list[Item]:
    """A newer file's items with the ids that they had, and any media and notes that it lacks.

    `former` are the items that the deck has lost. `media` names the files that it still has.
    """
    found: dict[int, Item] = {}
    current = {item.id for item in old}

    def match(likeness: _Likeness, among: Sequence[Item], fits: Callable[..., bool]) -> None:
        matched = {item.id for item in found.values()}
        waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
        for item in among:
            if item.id not in matched and (key := likeness(item)) is not None:
                waiting[key].append(item)
        for place, item in enumerate(new):
            alike = place not in found and waiting.get(likeness(item))
            if alike and fits(alike[0], item) and _may_be(alike[0], item, alike[0].id in current):
                found[place] = alike.popleft()

    ever = [*old, *former]
    for likeness in _SURE:
        match(likeness, ever, lambda *_: True)
    match(_given_id, ever, lambda was, now: not is_rewritten(was, now))
    for likeness in _BY_CUE:
        match(likeness, ever, lambda *_: True)
    # A list in another language shares its meanings with this one, and few of its cues.
    is_same_list = 2 * len(found) >= min(len(old), len(new))
    for likeness in _BY_RESPONSE:
        match(likeness, old, lambda was, now: is_same_list or _has_like_cue(was, now))

    # A new item must not inherit what was learned under the id of one that has gone.
    used, items = {item.id for item in ever}, []
    for place, item in enumerate(new):
        if (was := found.get(place)) is None:
            unused = (it for n in count() if (it := digest(item.id, str(n))) not in used)
            items.append(replace(item, id=next(unused)) if item.id in used else item)
            used.add(items[-1].id)
        else:
            cue = _completed(item.cue, was.cue, media)
            response = _completed(item.response, was.response, media)
            kept = replace(
                item, id=was.id, cue=cue, response=response, notes=item.notes or was.notes
            )
            items.append(following_gaps(was, kept) if was.cloze or was.gap_cards else kept)
    return items


def _given_id(item: Item) -> str | None:
    """Many files number their items afresh, so a number alone is no proof."""
    return None if item.id.isdecimal() else item.id


def _own_cards(item: Item) -> tuple[GapCard, ...]:
    text = item.cloze or ""
    return tuple(GapCard(gap, gap, filling(with_gap(text, gap)[1])) for gap in gaps_in(text))


def _sentence(item: Item) -> str:
    return with_gap(item.cloze, 0)[0] if item.cloze else ""


def _has_like_cue(old: Item, new: Item) -> bool:
    cues = (replace(it.cue, text=_sentence(it) or it.cue.text) for it in (old, new))
    return _is_like(*cues)


def _may_be(old: Item, new: Item, is_in_deck: bool) -> bool:
    """A cue that comes back with another meaning is another word: a bench is no bank."""
    is_same_pair = is_in_deck or bool(old.cloze) or _is_like(old.response, new.response)
    return is_same_pair and not _is_turned(old, new)


def _is_turned(old: Item, new: Item) -> bool:
    return new.cue.key == old.response.key != old.cue.key


def _is_like(old: Phrase, new: Phrase) -> bool:
    return _shares_a_sense(old, new) or _is_respelt(old.key, new.key)


def _shares_a_sense(old: Phrase, new: Phrase) -> bool:
    return not senses_of(old).isdisjoint(senses_of(new))


def _is_respelt(old: str, new: str) -> bool:
    return SequenceMatcher(None, old.casefold(), new.casefold()).ratio() >= _LEAST_IN_COMMON


def _completed(new: Phrase, old: Phrase, media: Container[str] | None) -> Phrase:
    sound, picture = (
        it if media is None or it in media else None for it in (old.sound, old.picture)
    )
    also = new.also or (old.also if new.text == old.text else ())
    return replace(new, sound=new.sound or sound, picture=new.picture or picture, also=also)

"""Changes to a deck's items, through which each keeps its id."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from wordhall.errors import BadInput
from wordhall.words.decks.builder import digest, fault, with_romaji
from wordhall.words.decks.cloze import cloze_item, gaps_in
from wordhall.words.decks.deck import Item, Phrase, Sentence
from wordhall.words.files.tables.cells import tidy

# How an item is known again in a newer file, the surest way first. Many files number their items
# afresh, so a number alone is no proof.
_LIKENESSES: tuple[Callable[[Item], Hashable], ...] = (
    lambda item: item.key,
    lambda item: (item.id, item.cue.key),
    lambda item: None if item.id.isdecimal() else item.id,
    lambda item: item.key[:2],
    lambda item: item.cue.key,
    lambda item: (item.id, item.response.key),
    lambda item: item.response.key,
)


@dataclass(frozen=True)
class Typed:
    """An item as its editor has it. With no `response_reading`, an unchanged response keeps its."""

    cue: str
    response: str
    reading: str | None = None
    response_reading: str | None = None


def edited(old: Item, typed: Typed) -> Item:
    reading = typed.response_reading
    if reading is None and tidy(typed.response) == old.response.text:
        reading = old.response.reading
    cue = _retyped(old.cue, typed.cue, typed.reading)
    new = replace(
        old, cue=cue, response=_retyped(old.response, typed.response, reading), cloze=None
    )
    if gaps_in(cue.text):
        gapped = cloze_item(cue)
        new = replace(new, cue=gapped.cue, response=gapped.response, cloze=gapped.cloze)
    if reason := fault(new):
        if name := new.cue.text or new.response.text:
            raise BadInput("The item {name:quoted} cannot be saved: {why}.", name=name, why=reason)
        raise BadInput("An item cannot be saved: {why}.", why=reason)
    return with_romaji(new)


def _retyped(old: Phrase, text: str, reading: str | None) -> Phrase:
    new = replace(old, text=tidy(text), reading=tidy(reading or "") or None)
    return old if new == old else replace(new, romaji=None, marked=None)


def in_languages(item: Item, cue: str | None, response: str | None) -> Item:
    def said(phrase: Phrase, language: str | None) -> Phrase:
        return replace(phrase, language=language or phrase.language)

    sentences = tuple(
        Sentence(said(each.cue, cue), each.response and said(each.response, response))
        for each in item.sentences
    )
    reply = said(item.response, cue if item.cloze else response)
    return with_romaji(replace(item, cue=said(item.cue, cue), response=reply, sentences=sentences))


def swapped(item: Item) -> Item:
    if item.cloze:
        return item
    sentences = tuple(Sentence(it.response, it.cue) if it.response else it for it in item.sentences)
    return replace(item, cue=item.response, response=item.cue, sentences=sentences)


def carried_over(old: Sequence[Item], new: Sequence[Item]) -> list[Item]:
    """A newer file's items with the ids that they had, and any media that the file lacks."""
    found: dict[int, Item] = {}
    for likeness in _LIKENESSES:
        matched = {item.id for item in found.values()}
        waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
        for item in old:
            if item.id not in matched and (key := likeness(item)) is not None:
                waiting[key].append(item)
        for place, item in enumerate(new):
            if place not in found and (alike := waiting.get(likeness(item))):
                found[place] = alike.popleft()
    # A new item must not inherit what was learned under the id of one that has gone.
    used = {item.id for item in old}
    items = []
    for place, item in enumerate(new):
        if (was := found.get(place)) is None:
            unused = (it for n in count() if (it := digest(item.id, str(n))) not in used)
            items.append(replace(item, id=next(unused)) if item.id in used else item)
            used.add(items[-1].id)
        else:
            cue, response = _with_media(item.cue, was.cue), _with_media(item.response, was.response)
            items.append(replace(item, id=was.id, cue=cue, response=response))
    return items


def _with_media(new: Phrase, old: Phrase) -> Phrase:
    return replace(new, sound=new.sound or old.sound, picture=new.picture or old.picture)

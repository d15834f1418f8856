"""Reading a newer file for a deck as its first was read, and knowing its items again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordhall.site.vocabulary.decks.queries.decks import ItemSet
from wordhall.words.decks.cloze import gaps_by_card
from wordhall.words.decks.deck import Deck, Item, first_pair
from wordhall.words.decks.editing import in_languages
from wordhall.words.decks.history import PastAnswer, gap_card
from wordhall.words.decks.identity import carried_over
from wordhall.words.decks.reader import DeckChoices, ParsedDeck

# How a file was saved may change from one week to the next, so the rest are told afresh.
_LASTING = (
    *("sheet", "cue_column", "response_column", "reading_column"),
    *("cue_language", "response_language", "swap", "part"),
)
_MOST_FORMER = 200_000

Chosen = Mapping[str, Any]
"""The fields of `DeckChoices` that a user has settled."""


@dataclass(frozen=True)
class Reading:
    """What was `asked` of this file, and the choices that the deck has `kept`, if it has any."""

    asked: Chosen
    kept: Chosen | None = None

    @property
    def choices(self) -> DeckChoices:
        """An empty text takes a kept choice back."""
        merged = {**(self.kept or {}), **self.asked}
        return DeckChoices(**{name: it for name, it in merged.items() if it != ""})


def chosen_in(choices: DeckChoices) -> Chosen:
    return {name: it for name, it in vars(choices).items() if it != getattr(DeckChoices(), name)}


def lasting(choices: DeckChoices) -> Chosen:
    return {name: it for name, it in chosen_in(choices).items() if name in _LASTING}


def with_languages(kept: Chosen | None, cue: str | None, response: str | None) -> Chosen | None:
    """Choices name the languages as the file has them, before any swap."""
    if kept is None:
        return None
    first, second = (response, cue) if kept.get("swap") else (cue, response)
    return {**kept, "cue_language": first, "response_language": second}


def is_reversed(old: Sequence[Item], new: Sequence[Item]) -> bool:
    pairs = {(item.cue.key, item.response.key) for item in old}
    straight = sum((item.cue.key, item.response.key) in pairs for item in new)
    return sum((item.response.key, item.cue.key) in pairs for item in new) > straight


@dataclass(frozen=True)
class Successor:
    """A newer file with the deck's ids. `former` has the items that are `removed`, then older."""

    read: ParsedDeck
    added: int
    changed: int
    removed: Sequence[Item]
    former: Sequence[Item]


def successor_of(older: ItemSet, old: Sequence[Item], read: ParsedDeck, asked: Chosen) -> Successor:
    former, items = older.former(), read.deck.items
    shares_words = not {it.cue.key for it in old}.isdisjoint(it.cue.key for it in items)
    if shares_words and not {"cue_language", "response_language"} & asked.keys():
        items = _relabelled(items, first_pair(old).languages)
    carried = carried_over(old, items, former, older.media_names())
    had, has = {it.id: it for it in old}, {it.id: it for it in carried}
    removed = [it for it in old if it.id not in has]
    return Successor(
        renamed(read, carried),
        added=len(has.keys() - had.keys()),
        changed=sum(it != had.get(it.id, it) for it in carried),
        removed=removed,
        former=[*removed, *(it for it in former if it.id not in has)][:_MOST_FORMER],
    )


def renamed(read: ParsedDeck, items: Sequence[Item]) -> ParsedDeck:
    """With these in place of its items, one for one. Its history and entries follow them."""
    by_id = {old.id: new for old, new in zip(read.deck.items, items, strict=True)}
    entries = {by_id[key].id: it for key, it in read.original.entries.items() if key in by_id}
    history = filter(None, (_for_item(each, by_id[each.item_id]) for each in read.history))
    return replace(
        read,
        deck=Deck(read.deck.title, tuple(items)),
        original=replace(read.original, entries=entries),
        history=list(history),
    )


def _relabelled(items: tuple[Item, ...], languages: tuple[str, str]) -> tuple[Item, ...]:
    """A few words are too little to tell a language by, so the deck's own stand."""
    if first_pair(items).languages == languages:
        return items
    return tuple(in_languages(item, *languages) for item in items)


def _for_item(past: PastAnswer, item: Item) -> PastAnswer | None:
    if not (item.cloze and item.gap_cards):
        return past._replace(item_id=item.id)
    cards = {gap_card(gap): card for card, gap in gaps_by_card(item).items()}
    return past._replace(item_id=item.id, card=cards[past.card]) if past.card in cards else None

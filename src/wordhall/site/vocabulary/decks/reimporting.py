"""Reading a newer file for a deck as its first was read, and knowing its items again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordhall.errors import BadInput
from wordhall.site.vocabulary.decks.queries.decks import ItemSet
from wordhall.words.decks.cloze import gaps_by_card
from wordhall.words.decks.deck import Deck, Item, first_pair
from wordhall.words.decks.history import PastAnswer, gap_card
from wordhall.words.decks.identity import carried_over
from wordhall.words.decks.reader import DeckChoices, ParsedDeck

# How a file was saved may change from one week to the next, so the rest are told afresh.
_LASTING = "sheet", "cue_column", "response_column", "reading_column", "swap", "part"
_MOST_FORMER = 200_000

Chosen = Mapping[str, Any]
"""The fields of `DeckChoices` that a user has settled."""

Reader = Callable[[DeckChoices], ParsedDeck]


@dataclass(frozen=True)
class Reading:
    """What was `asked` of this file, and the choices that its deck has `kept`.

    They are None for a deck from before choices were kept. With `afresh` they are passed over.
    """

    asked: Chosen
    kept: Chosen | None = None
    afresh: bool = True

    def settle(self, old: Sequence[Item], read: Reader) -> tuple[DeckChoices, Chosen | None]:
        """The choices to read the file with, and those for the deck to keep.

        `old` are its items, and then those that it has lost.
        """
        if self.afresh:
            return (choices := DeckChoices(**self.asked)), _lasting(choices)
        usual = self._with(self.kept or {}, old)
        if self.kept == {} or self.asked.keys() & _LASTING or _fits(usual, old, read):
            return usual, _lasting(usual)
        # The deck's own export needs none of its choices, and an old deck may have been swapped.
        other: Chosen = {"swap": True} if self.kept is None else {}
        if _fits(choices := self._with(other, old), old, read):
            return choices, self.kept or other
        return usual, self.kept

    def _with(self, kept: Chosen, old: Sequence[Item]) -> DeckChoices:
        """A few words are too little to tell a language by, so the deck's own stand."""
        languages = first_pair(old).languages[:: -1 if kept.get("swap") else 1]
        own = dict(zip(("cue_language", "response_language"), languages, strict=True))
        has_other_columns = self.asked.keys() & {"cue_column", "response_column"}
        kind = {"spelling": first_pair(old).is_spelling}
        merged = {**kept, **kind, **({} if has_other_columns else own), **self.asked}
        return DeckChoices(**{name: it for name, it in merged.items() if it != ""})


def chosen_in(choices: DeckChoices) -> Chosen:
    return {name: it for name, it in vars(choices).items() if it != getattr(DeckChoices(), name)}


def _lasting(choices: DeckChoices) -> Chosen:
    return {name: it for name, it in chosen_in(choices).items() if name in _LASTING}


def _fits(choices: DeckChoices, old: Sequence[Item], read: Reader) -> bool:
    """Whether the file, read this way, has any of the deck's pairs."""
    pairs = {(it.cue.key, it.response.key) for it in old if it.cue.key != it.response.key}
    try:
        items = read(choices).deck.items
    except BadInput:
        return False
    return any((it.cue.key, it.response.key) in pairs for it in items if not it.cloze)


@dataclass(frozen=True)
class Successor:
    """A newer file with the deck's ids. `former` has the items that are `removed`, then older."""

    read: ParsedDeck
    added: int
    changed: int
    removed: Sequence[Item]
    former: Sequence[Item]


def successor_of(
    older: ItemSet, old: Sequence[Item], former: Sequence[Item], read: ParsedDeck
) -> Successor:
    carried = carried_over(old, read.deck.items, former, older.media_names())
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


def _for_item(past: PastAnswer, item: Item) -> PastAnswer | None:
    if not (item.cloze and item.gap_cards):
        return past._replace(item_id=item.id)
    cards = {gap_card(gap): card for card, gap in gaps_by_card(item).items()}
    return past._replace(item_id=item.id, card=cards[past.card]) if past.card in cards else None

"""Dealing a memory game."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain, tee
from random import Random

from wordhall.errors import BadInput
from wordhall.games.context import Context
from wordhall.games.interface import BadOptions, check_range
from wordhall.games.memory.effects import EFFECTS
from wordhall.games.memory.state import Faces, MemoryDeal, cards_of
from wordhall.messages import Message
from wordhall.words.decks.deck import DeckSource, Item, distinct

PAIRS, EFFECT_CARDS, MOVE_SECONDS = range(2, 25), range(9), range(3, 121)
_USUAL_PAIRS, _PREVIEWED = 8, 3


@dataclass(frozen=True)
class MemoryOptions:
    """A null `move_seconds` turns the timer off, and null `effect_kinds` allow every kind.

    With null `pairs` there are eight, or as many as the deck allows. The items whose ids are in
    `items`, or whose cues are in `words`, are dealt first. `faces` is what a word is matched with.
    """

    pairs: int | None = None
    effects: int = 4
    move_seconds: int | None = 10
    deck: str = "animals"
    effect_kinds: tuple[str, ...] | None = None
    words: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    faces: Faces = "text"


def deal_cards(options: MemoryOptions, context: Context) -> MemoryDeal:
    check_range(Message("Choose {low} to {high} pairs, not {given}."), options.pairs, PAIRS)
    check_range(
        Message("Choose {low} to {high} effect cards, not {given}."), options.effects, EFFECT_CARDS
    )
    check_range(
        Message("Choose {low} to {high} seconds for a move, not {given}."),
        options.move_seconds,
        MOVE_SECONDS,
    )
    deck, chance = context.word_store.deck(options.deck), context.chance
    items, effects = _pick_items(deck, options, context), _pick_effects(options, chance)
    card_count = 2 * len(items) + len(effects)
    previewed = chance.sample(range(len(items)), min(_PREVIEWED, len(items)))
    return MemoryDeal(
        deck=options.deck,
        title=deck.title,
        items=tuple(map(_as_dealt, items)),
        effect_kinds=options.effect_kinds,
        effects=effects,
        order=tuple(chance.sample(range(card_count), card_count)),
        preview=tuple(chance.choice(cards_of(item)) for item in previewed),
        move_seconds=options.move_seconds,
        faces=options.faces,
        seed=chance.getrandbits(62),
    )


def _as_dealt(item: Item) -> Item:
    """A spelling with no definition is matched with itself."""
    response = item.response if item.response.key else item.cue
    return replace(item, response=response, sentences=item.sentences[:1])


def _pick_items(deck: DeckSource, options: MemoryOptions, context: Context) -> list[Item]:
    chance = context.chance
    with_cues = _with_cues(deck, options.words)
    first = context.chosen(options.deck, options.items) + chance.sample(with_cues, len(with_cues))
    needed = deck.find(context.priorities.wanted(options.deck))
    most, least = options.pairs or _USUAL_PAIRS, options.pairs or PAIRS[0]
    shuffled, again = tee(
        it for it in chain(first, needed, deck.shuffled(chance)) if _fits(it, options.faces)
    )
    chosen = distinct(shuffled, most)
    if len(chosen) < most:
        # In a tight deck, the items that clash with fewest others leave room for most.
        items = list(again)
        uses = Counter(sense for item in items for sense in item.senses())
        items.sort(key=lambda it: (it not in first, sum(uses[each] - 1 for each in it.senses())))
        missed = context.priorities.missed(options.deck)
        missed_first = sorted(items, key=lambda it: it.id not in missed)
        chosen = max(distinct(missed_first, most), distinct(items, most), key=len)
    if len(chosen) < least:
        raise BadInput(
            "The deck {deck:quoted} has only {count} distinct items with a picture, "
            "too few for {pairs} pairs."
            if options.faces == "picture"
            else "The deck {deck:quoted} has only {count} distinct items, "
            "too few for {pairs} pairs.",
            code="deck_too_small",
            deck=deck.title,
            count=len(chosen),
            pairs=least,
        )
    context.priorities.dealt([item.id for item in chosen])
    return chosen


def _with_cues(deck: DeckSource, cues: tuple[str, ...]) -> list[Item]:
    wanted = set(cues)
    found = [item for item in deck.items if item.cue.text in wanted] if wanted else []
    if unknown := wanted - {item.cue.text for item in found}:
        raise BadOptions("The deck has no item {name:quoted}.", name=min(unknown))
    return found


def _fits(item: Item, faces: Faces) -> bool:
    """Any word can be matched with its sound, since a browser speaks those with no recording."""
    if item.cloze or faces == "text":
        return not item.cloze
    return bool(item.cue.text and (faces == "sound" or item.cue.picture or item.response.picture))


def _pick_effects(options: MemoryOptions, chance: Random) -> tuple[str, ...]:
    kinds = sorted(set(EFFECTS if options.effect_kinds is None else options.effect_kinds))
    if unknown := set(kinds) - EFFECTS.keys():
        raise BadOptions(
            "There is no effect {name:quoted}; try {effects}.",
            name=min(unknown),
            effects=list(EFFECTS),
        )
    return tuple(chance.choices(kinds, k=options.effects)) if kinds else ()

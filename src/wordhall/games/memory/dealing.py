"""Dealing a memory game."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from wordhall.errors import BadInput, quote
from wordhall.games.context import Context
from wordhall.games.memory.effects import EFFECTS
from wordhall.games.memory.state import MemoryDeal, cards_of
from wordhall.words.deck import Deck, Item, distinct

PAIRS, EFFECT_CARDS, MOVE_SECONDS = range(2, 25), range(9), range(3, 121)
_PREVIEWED = 3


@dataclass(frozen=True)
class MemoryOptions:
    """A null `move_seconds` turns the timer off, and null `effect_kinds` allow every kind.

    The items whose cues are in `words` are dealt first.
    """

    pairs: int = 8
    effects: int = 4
    move_seconds: int | None = 10
    deck: str = "animals"
    effect_kinds: tuple[str, ...] | None = None
    words: tuple[str, ...] = ()


def deal_cards(options: MemoryOptions, context: Context) -> MemoryDeal:
    _check_range("pairs", options.pairs, PAIRS)
    _check_range("effect cards", options.effects, EFFECT_CARDS)
    if options.move_seconds is not None:
        _check_range("seconds for a move", options.move_seconds, MOVE_SECONDS)
    deck, chance = context.shelf.deck(options.deck), context.chance
    items, effects = _pick_items(deck, options, chance), _pick_effects(options, chance)
    card_count = 2 * len(items) + len(effects)
    previewed = chance.sample(range(len(items)), min(_PREVIEWED, len(items)))
    return MemoryDeal(
        deck=options.deck,
        title=deck.title,
        items=tuple(replace(item, sentences=item.sentences[:1]) for item in items),
        effect_kinds=options.effect_kinds,
        effects=effects,
        order=tuple(chance.sample(range(card_count), card_count)),
        preview=tuple(chance.choice(cards_of(item)) for item in previewed),
        move_seconds=options.move_seconds,
        seed=chance.getrandbits(62),
    )


def _pick_items(deck: Deck, options: MemoryOptions, chance: Random) -> list[Item]:
    wanted = set(options.words)
    if unknown := wanted - {item.cue.text for item in deck.items}:
        raise _bad_options(f"The deck has no item {quote(min(unknown))}.")
    items = chance.sample(deck.items, len(deck.items))
    items.sort(key=lambda item: item.cue.text not in wanted)
    chosen = distinct(items, options.pairs)
    if len(chosen) < options.pairs:
        # In a tight deck, the items that clash with fewest others leave room for most.
        uses = Counter(sense for item in items for sense in item.senses())
        items.sort(key=lambda item: sum(uses[sense] - 1 for sense in item.senses()))
        items.sort(key=lambda item: item.cue.text not in wanted)
        chosen = distinct(items, options.pairs)
    if len(chosen) < options.pairs:
        raise BadInput(
            f"The deck {quote(deck.title)} has only {len(chosen)} distinct items, "
            f"too few for {options.pairs} pairs.",
            code="deck_too_small",
        )
    return chosen


def _pick_effects(options: MemoryOptions, chance: Random) -> tuple[str, ...]:
    kinds = sorted(set(EFFECTS if options.effect_kinds is None else options.effect_kinds))
    if unknown := set(kinds) - EFFECTS.keys():
        raise _bad_options(f"There is no effect {quote(min(unknown))}; try {', '.join(EFFECTS)}.")
    return tuple(chance.choices(kinds, k=options.effects)) if kinds else ()


def _check_range(name: str, number: int, allowed: range) -> None:
    if number not in allowed:
        raise _bad_options(f"Choose {allowed[0]} to {allowed[-1]} {name}, not {number}.")


def _bad_options(message: str) -> BadInput:
    return BadInput(message, code="bad_options")

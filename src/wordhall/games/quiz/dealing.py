"""Dealing questions from a deck."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from random import Random
from typing import Self

from wordhall.errors import BadInput
from wordhall.games.context import MOST_CHOSEN, Context
from wordhall.study.cards import is_reversible
from wordhall.study.judging import Lookalikes
from wordhall.study.known_words import is_known_word
from wordhall.study.questions import options_for, sides_of
from wordhall.words.decks.clues import clue_to, sentence_of
from wordhall.words.decks.deck import DeckSource, Item, Phrase, Sentence, senses_of
from wordhall.words.decks.history import DICTATION, Direction

_SPARE_ITEMS = 20


@dataclass(frozen=True)
class QuizOptions:
    """With `items` or a `part`, only those are asked. A spelling is always asked by dictation."""

    deck: str = "animals"
    direction: Direction = "understand"
    items: tuple[str, ...] = ()
    part: str | None = None


@dataclass(frozen=True)
class Asked:
    """A question that is typed has no `options`, and one that is dictated has a `clue`."""

    item: Item
    options: tuple[Phrase, ...]
    right: int | None
    clue: Phrase | None = None


@dataclass(frozen=True)
class QuizDeal:
    """`synonyms` are the deck's other items that could be taken for one that is typed."""

    options: QuizOptions
    title: str
    pin: str
    dealt_at: float
    asked: tuple[Asked, ...]
    synonyms: tuple[Item, ...] = ()

    @cached_property
    def lookalikes(self) -> Lookalikes:
        return Lookalikes([*(each.item for each in self.asked), *self.synonyms])

    def with_items(self, items: Iterable[Item]) -> Self:
        """In place of those with their ids, where the answer is typed."""
        new = {item.id: item for item in _fit(items)}
        asked = (
            it if it.options or it.item.id not in new else _typed(new[it.item.id], bool(it.clue))
            for it in self.asked
        )
        return replace(self, asked=tuple(asked))

    def side(self, place: int) -> str:
        return DICTATION if self.asked[place].clue else self.options.direction

    def sides(self, place: int) -> tuple[Phrase, Phrase]:
        item, clue = self.asked[place].item, self.asked[place].clue
        return (clue, item.cue) if clue else sides_of(item, self.options.direction)


def is_askable(item: Item) -> bool:
    return item.is_spelling or (is_reversible(item) and bool(item.response.text))


def draw_items(
    deck: DeckSource, options: QuizOptions, wanted: int, context: Context, only_chosen: bool = False
) -> tuple[list[Item], list[Item]]:
    """The items to ask, shuffled, and those from which wrong choices are taken."""
    chosen, chance = context.chosen(options.deck, options.items), context.chance
    first = chosen if options.items else deck.find(context.priorities.wanted(options.deck))
    spare = () if only_chosen else deck.shuffled(chance)
    pool = list(islice(_fit(chain(first, spare), options.part), wanted + _SPARE_ITEMS))
    items = (list(_fit(chosen, options.part)) if options.items else pool)[:wanted]
    if not items:
        raise BadInput(
            "The deck {deck:quoted} has no pair of words to ask.",
            code="deck_too_small",
            deck=deck.title,
        )
    context.priorities.dealt([item.id for item in items])
    return chance.sample(items, len(items)), pool


def question_on(item: Item, direction: Direction, pool: Sequence[Item], chance: Random) -> Asked:
    """With no `pool` of other items to choose among, it is typed."""
    if direction == DICTATION or item.is_spelling:
        return _typed(item, is_dictated=True)
    if not pool:
        return _typed(item, is_dictated=False)
    others = chance.sample(pool, min(len(pool), 2 * _SPARE_ITEMS))
    offered = options_for(item, direction, others, chance)
    right = [each.text for each in offered].index(sides_of(item, direction)[1].text)
    return Asked(replace(item, sentences=()), tuple(offered), right)


def new_pin(chance: Random) -> str:
    return str(chance.randrange(100_000, 1_000_000))


def prepare_judging(typed: Sequence[Asked], deck: DeckSource, direction: str) -> tuple[Item, ...]:
    """Loads the dictionary, so that no answer waits for it, and returns the deal's `synonyms`."""
    if not typed:
        return ()
    side = DICTATION if typed[0].clue else direction
    is_known_word("word", sides_of(typed[0].item, side)[1].base_language)
    if not (pairs := [each.item for each in typed if not each.clue]):
        return ()
    return _synonyms(pairs, deck.items, direction)


def _typed(item: Item, is_dictated: bool) -> Asked:
    if not is_dictated:
        return Asked(replace(item, sentences=()), (), None)
    sentences = (Sentence(said),) if (said := sentence_of(item)) else ()
    return Asked(replace(item, sentences=sentences), (), None, clue_to(item))


def _synonyms(asked: list[Item], others: Iterable[Item], side: str) -> tuple[Item, ...]:
    ids = {item.id for item in asked}
    prompts = {sense for item in asked for sense in senses_of(sides_of(item, side)[0])}
    alike = (it for it in _fit(others) if not prompts.isdisjoint(senses_of(sides_of(it, side)[0])))
    return tuple(
        islice((replace(it, sentences=()) for it in alike if it.id not in ids), MOST_CHOSEN)
    )


def _fit(items: Iterable[Item], part: str | None = None) -> Iterator[Item]:
    seen = set()
    for item in items:
        if is_askable(item) and item.id not in seen and item.is_in(part):
            seen.add(item.id)
            yield item

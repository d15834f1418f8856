"""Dealing a round's questions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from typing import Literal

from wordhall.errors import BadInput, quote
from wordhall.games.context import MOST_CHOSEN, Context
from wordhall.games.interface import check_range
from wordhall.study.cards import ANAGRAMS
from wordhall.study.judging import Lookalikes
from wordhall.study.questions import can_be_typed, options_for, sides_of
from wordhall.words.decks.deck import Item, Phrase

QUESTIONS, SECONDS = range(1, MOST_CHOSEN + 1), range(1, 601)

_SPARE_ITEMS = 20


@dataclass(frozen=True)
class RoundOptions:
    """A null `seconds` turns the timer off. With `items`, only those are asked.

    `speed` says whether a quick answer earns more. With `encores`, up to three questions that most
    got wrong are added at the end. A round played `alone` is a test: its host answers.
    """

    deck: str = "animals"
    questions: int = 10
    seconds: int | None = 20
    direction: Literal["understand", "produce"] = "understand"
    typed: bool = False
    speed: bool = True
    encores: bool = False
    alone: bool = False
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Asked:
    """A question that is typed has no `options`."""

    item: Item
    options: tuple[Phrase, ...]
    right: int | None


@dataclass(frozen=True)
class RoundDeal:
    options: RoundOptions
    title: str
    pin: str
    dealt_at: float
    asked: tuple[Asked, ...]

    @cached_property
    def lookalikes(self) -> Lookalikes:
        return Lookalikes([each.item for each in self.asked])

    def sides(self, asked: int) -> tuple[Phrase, Phrase]:
        return sides_of(self.asked[asked].item, self.options.direction)


def deal_round(options: RoundOptions, context: Context) -> RoundDeal:
    check_range("questions", options.questions, QUESTIONS)
    check_range("seconds for a question", options.seconds, SECONDS)
    deck, chance = context.shelf.deck(options.deck), context.chance
    first = (
        context.chosen(deck, options.items)
        if options.items
        else deck.find(context.needs.wanted(options.deck))
    )
    pool = list(islice(_fit(chain(first, deck.shuffled(chance))), options.questions + _SPARE_ITEMS))
    items = (list(_fit(first)) if options.items else pool)[: options.questions]
    if not items:
        message = f"The deck {quote(deck.title)} has no pair of words to ask."
        raise BadInput(message, code="deck_too_small")
    context.needs.dealt([item.id for item in items])
    asked = []
    for item in chance.sample(items, len(items)):
        answer = sides_of(item, options.direction)[1]
        others = chance.sample(pool, min(len(pool), 2 * _SPARE_ITEMS))
        is_typed = options.typed and can_be_typed(answer)
        offered = [] if is_typed else options_for(item, options.direction, others, chance)
        right = [each.text for each in offered].index(answer.text) if offered else None
        asked.append(Asked(replace(item, sentences=()), tuple(offered), right))
    pin = str(chance.randrange(100_000, 1_000_000))
    return RoundDeal(replace(options, items=()), deck.title, pin, context.now, tuple(asked))


def _fit(items: Iterable[Item]) -> Iterator[Item]:
    seen = set()
    for item in items:
        is_pair = not item.cloze and item.kind != ANAGRAMS and item.cue.text and item.response.text
        if is_pair and item.id not in seen:
            seen.add(item.id)
            yield item

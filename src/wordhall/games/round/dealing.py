"""Dealing a round's questions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from typing import Literal

from wordhall.errors import BadInput
from wordhall.games.context import MOST_CHOSEN, Context
from wordhall.games.interface import check_range
from wordhall.messages import Message
from wordhall.study.cards import ANAGRAMS
from wordhall.study.judging import Lookalikes
from wordhall.study.known_words import is_known_word
from wordhall.study.questions import can_be_typed, options_for, sides_of
from wordhall.words.decks.deck import Item, Phrase, senses_of

QUESTIONS, SECONDS = range(1, MOST_CHOSEN + 1), range(1, 601)

_SPARE_ITEMS, _USUAL_MOST = 20, 20


@dataclass(frozen=True)
class RoundOptions:
    """A null `seconds` turns the timer off. With `items` or a `part`, only those are asked.

    With null `questions`, each word is asked once, up to twenty.
    `speed` says whether a quick answer earns more. With `encores`, up to three questions that most
    got wrong are added at the end. A round played `alone` is a test: its host answers.
    """

    deck: str = "animals"
    questions: int | None = 10
    seconds: int | None = 20
    direction: Literal["understand", "produce"] = "understand"
    typed: bool = False
    speed: bool = True
    encores: bool = False
    alone: bool = False
    items: tuple[str, ...] = ()
    part: str | None = None


@dataclass(frozen=True)
class Asked:
    """A question that is typed has no `options`."""

    item: Item
    options: tuple[Phrase, ...]
    right: int | None


@dataclass(frozen=True)
class RoundDeal:
    """`synonyms` are the deck's other items that could be taken for one that is typed."""

    options: RoundOptions
    title: str
    pin: str
    dealt_at: float
    asked: tuple[Asked, ...]
    synonyms: tuple[Item, ...] = ()

    @property
    def questions(self) -> int:
        return self.options.questions or len(self.asked)

    @cached_property
    def lookalikes(self) -> Lookalikes:
        return Lookalikes([*(each.item for each in self.asked), *self.synonyms])

    def with_items(self, items: Iterable[Item]) -> "RoundDeal":
        """In place of those with their ids, where the answer is typed."""
        new = {item.id: item for item in _fit(items)}
        asked = (
            it if it.options else replace(it, item=new.get(it.item.id, it.item))
            for it in self.asked
        )
        return replace(self, asked=tuple(asked))

    def sides(self, asked: int) -> tuple[Phrase, Phrase]:
        return sides_of(self.asked[asked].item, self.options.direction)


def deal_round(options: RoundOptions, context: Context) -> RoundDeal:
    check_range(
        Message("Choose {low} to {high} questions, not {given}."), options.questions, QUESTIONS
    )
    check_range(
        Message("Choose {low} to {high} seconds for a question, not {given}."),
        options.seconds,
        SECONDS,
    )
    deck, chance = context.word_store.deck(options.deck), context.chance
    wanted = options.questions or _USUAL_MOST
    chosen = context.chosen(options.deck, options.items)
    first = chosen if options.items else deck.find(context.priorities.wanted(options.deck))
    # A test shows no word but those that were set.
    spare = () if options.alone and options.items else deck.shuffled(chance)
    pool = list(islice(_fit(chain(first, spare), options.part), wanted + _SPARE_ITEMS))
    items = (list(_fit(chosen, options.part)) if options.items else pool)[:wanted]
    if not items:
        raise BadInput(
            "The deck {deck:quoted} has no pair of words to ask.",
            code="deck_too_small",
            deck=deck.title,
        )
    context.priorities.dealt([item.id for item in items])
    asked = []
    for item in chance.sample(items, len(items)):
        answer = sides_of(item, options.direction)[1]
        others = chance.sample(pool, min(len(pool), 2 * _SPARE_ITEMS))
        is_typed = options.typed and can_be_typed(answer)
        offered = [] if is_typed else options_for(item, options.direction, others, chance)
        right = [each.text for each in offered].index(answer.text) if offered else None
        asked.append(Asked(replace(item, sentences=()), tuple(offered), right))
    pin = str(chance.randrange(100_000, 1_000_000))
    synonyms: tuple[Item, ...] = ()
    if options.typed:
        synonyms = _synonyms(items, deck.items, options.direction)
        # So that no answer waits for the dictionary to load.
        is_known_word("word", sides_of(items[0], options.direction)[1].base_language)
    # A test asks no word twice, even where some that were set have left the deck.
    questions = len(asked) if options.alone and options.items else options.questions
    kept = replace(options, items=(), questions=questions)
    return RoundDeal(kept, deck.title, pin, context.now, tuple(asked), synonyms)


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
        is_pair = not item.cloze and item.kind != ANAGRAMS and item.cue.text and item.response.text
        if is_pair and item.id not in seen and item.is_in(part):
            seen.add(item.id)
            yield item

"""Dealing a round's questions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice
from random import Random

from wordhall.errors import BadInput
from wordhall.games.context import MOST_CHOSEN, Context
from wordhall.games.interface import check_range
from wordhall.messages import Message
from wordhall.study.cards import is_reversible
from wordhall.study.judging import Lookalikes
from wordhall.study.known_words import is_known_word
from wordhall.study.marking import Marking
from wordhall.study.questions import can_be_typed, options_for, sides_of
from wordhall.words.decks.clues import clue_to, sentence_of
from wordhall.words.decks.deck import Item, Phrase, Sentence, senses_of
from wordhall.words.decks.history import DICTATION, Direction

QUESTIONS, SECONDS = range(1, MOST_CHOSEN + 1), range(1, 601)

_SPARE_ITEMS, _USUAL_MOST = 20, 20


@dataclass(frozen=True)
class RoundOptions:
    """A null `seconds` turns the timer off. With `items` or a `part`, only those are asked.

    With null `questions`, each word is asked once, up to twenty.
    `speed` says whether a quick answer earns more. With `encores`, up to three questions that most
    got wrong are added at the end. A round played `alone` is a test: its host answers, and
    its `marking` says what else earns a mark. A spelling is always asked by dictation.
    """

    deck: str = "animals"
    questions: int | None = 10
    seconds: int | None = 20
    direction: Direction = "understand"
    typed: bool = False
    speed: bool = True
    encores: bool = False
    alone: bool = False
    items: tuple[str, ...] = ()
    part: str | None = None
    marking: Marking = field(default_factory=Marking)


@dataclass(frozen=True)
class Asked:
    """A question that is typed has no `options`, and one that is dictated has a `clue`."""

    item: Item
    options: tuple[Phrase, ...]
    right: int | None
    clue: Phrase | None = None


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
            it if it.options or it.item.id not in new else _typed(new[it.item.id], bool(it.clue))
            for it in self.asked
        )
        return replace(self, asked=tuple(asked))

    def side(self, place: int) -> str:
        return DICTATION if self.asked[place].clue else self.options.direction

    def sides(self, place: int) -> tuple[Phrase, Phrase]:
        item, clue = self.asked[place].item, self.asked[place].clue
        return (clue, item.cue) if clue else sides_of(item, self.options.direction)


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
    asked = [_asked(item, options, pool, chance) for item in chance.sample(items, len(items))]
    pin = str(chance.randrange(100_000, 1_000_000))
    synonyms: tuple[Item, ...] = ()
    if typed := [each for each in asked if not each.options]:
        if pairs := [each.item for each in typed if not each.clue]:
            synonyms = _synonyms(pairs, deck.items, options.direction)
        # So that no answer waits for the dictionary to load.
        side = DICTATION if typed[0].clue else options.direction
        is_known_word("word", sides_of(typed[0].item, side)[1].base_language)
    # A test asks no word twice, even where some that were set have left the deck.
    questions = len(asked) if options.alone and options.items else options.questions
    kept = replace(options, items=(), questions=questions)
    return RoundDeal(kept, deck.title, pin, context.now, tuple(asked), synonyms)


def _asked(item: Item, options: RoundOptions, pool: list[Item], chance: Random) -> Asked:
    if options.direction == DICTATION or item.is_spelling:
        return _typed(item, is_dictated=True)
    answer = sides_of(item, options.direction)[1]
    others = chance.sample(pool, min(len(pool), 2 * _SPARE_ITEMS))
    if options.typed and can_be_typed(answer):
        return _typed(item, is_dictated=False)
    offered = options_for(item, options.direction, others, chance)
    right = [each.text for each in offered].index(answer.text)
    return Asked(replace(item, sentences=()), tuple(offered), right)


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


def is_askable(item: Item) -> bool:
    return item.is_spelling or (is_reversible(item) and bool(item.response.text))


def _fit(items: Iterable[Item], part: str | None = None) -> Iterator[Item]:
    seen = set()
    for item in items:
        if is_askable(item) and item.id not in seen and item.is_in(part):
            seen.add(item.id)
            yield item

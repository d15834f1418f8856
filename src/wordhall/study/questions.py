"""What a card asks, and the wrong answers that are offered beside the right one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from wordhall.study.cards import ANAGRAMS, MANY_LAPSES, Card, Step
from wordhall.study.spelling import forms_of
from wordhall.words.decks.cloze import filled_in, filling, gaps_by_card, with_gap
from wordhall.words.decks.clues import clue_to, letters_of, own_clue, sentence_of
from wordhall.words.decks.deck import Deck, Item, Phrase, distinct
from wordhall.words.decks.history import DICTATION, PRODUCE

CHOICES = 4

_NEIGHBOURS = 20
_LONGEST_TYPED = 30


@dataclass(frozen=True)
class Dictation:
    """What to say. A device's voice needs the text, which is left out where there is a recording.

    A word that has no clue of its own has its `letters`, out of order, for one who cannot hear it.
    """

    word: Phrase
    sentence: Phrase | None
    letters: str | None


@dataclass(frozen=True)
class Question:
    """`asked` is the prompt with its readings and media, and `options` the same of `choices`.

    Only a `teach` has `item`. `language` is that of the answer, which is too long to type where
    `is_revealed`. `words` counts the words of an alphagram, and `gaps` those of a sentence.
    A spelling has a `dictation`, and its prompt is its clue.
    """

    id: str
    item_id: str
    step: Step
    prompt: str
    choices: tuple[str, ...]
    asked: Phrase
    language: str
    options: tuple[Phrase, ...] = ()
    item: Item | None = None
    is_revealed: bool = False
    is_troublesome: bool = False
    words: int | None = None
    gaps: int = 0
    dictation: Dictation | None = None


def sides_of(item: Item, side: str) -> tuple[Phrase, Phrase]:
    """A card's prompt and its answer."""
    if item.cloze:
        shown, answers = with_gap(item.cloze, gaps_by_card(item)[side])
        answer = replace(item.response, text=filling(answers))
        return replace(item.cue, text=shown, sound=None), answer
    if side == DICTATION:
        return clue_to(item), item.cue
    return (item.response, item.cue) if side == PRODUCE else (item.cue, item.response)


def dictation_of(item: Item) -> Dictation:
    word, sentence = item.cue, sentence_of(item)
    if word.sound:
        word = _recording(word)
        sentence = _recording(sentence) if sentence and sentence.sound else None
    return Dictation(word, sentence, None if own_clue(item).key else letters_of(item.cue))


def gap_fillings(item: Item, side: str) -> list[str]:
    return with_gap(item.cloze, gaps_by_card(item)[side])[1] if item.cloze else []


def shown_whole(item: Item, side: str) -> Item:
    """What is shown when a card is taught, or has been answered."""
    return filled_in(item, gaps_by_card(item)[side]) if item.cloze else item


def question_for(card: Card, deck: Deck, seed: object = None) -> Question:
    place = deck.places[card.item_id]
    item = deck.items[place]
    prompt, answer = sides_of(item, card.side)
    options: list[Phrase] = []
    if card.step == "choose":
        near = deck.items[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]
        options = options_for(item, card.side, near, Random(f"{seed} {card.id}"))
    is_anagrams, gaps = item.kind == ANAGRAMS, len(gap_fillings(item, card.side))
    is_typed = is_anagrams or item.is_spelling or can_be_typed(answer, gaps > 1)
    return Question(
        id=card.id,
        item_id=item.id,
        step=card.step,
        prompt=prompt.text,
        choices=tuple(each.text for each in options),
        asked=prompt,
        language=answer.language,
        options=tuple(options),
        item=shown_whole(item, card.side) if card.step == "teach" else None,
        is_revealed=card.step == "type" and not is_typed,
        is_troublesome=card.lapses >= MANY_LAPSES,
        words=len(answer.text.split()) if is_anagrams else None,
        gaps=gaps,
        dictation=dictation_of(item) if card.side == DICTATION else None,
    )


def can_be_typed(answer: Phrase, fills_gaps: bool = False) -> bool:
    return any(len(form) <= _LONGEST_TYPED for form in forms_of(answer, fills_gaps))


def options_for(item: Item, side: str, others: Iterable[Item], chance: Random) -> list[Phrase]:
    """The right answer among others of its kind, none of which is also right."""
    answer = sides_of(item, side)[1]

    def unlikeness(other: Item) -> float:
        shape = _shape(sides_of(other, side)[1].text) != _shape(answer.text)
        return (other.kind != item.kind) + shape + chance.random()

    fit = [it for it in others if not it.cloze and it.cue.text and it.response.text]
    chosen = distinct([item, *sorted(fit, key=unlikeness)], CHOICES)
    options = [replace(sides_of(it, side)[1], sound=None, picture=None) for it in chosen]
    return chance.sample(options, len(options))


def _recording(phrase: Phrase) -> Phrase:
    return Phrase("", phrase.language, sound=phrase.sound)


def _shape(text: str) -> tuple[bool, bool, bool]:
    """What would let a guesser rule an option out: "to …" among nouns, or a sentence."""
    return text.startswith("to "), bool(re.match(r"\d", text)), text.count(" ") > 3

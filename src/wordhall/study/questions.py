"""What a card asks, and the wrong answers that are offered beside the right one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from wordhall.study.cards import ANAGRAMS, HOOKS, MANY_LAPSES, Card, Step
from wordhall.study.settings import Preferences
from wordhall.study.spelling import forms_of
from wordhall.words.decks.cloze import filled_in, filling, gaps_by_card, with_gap
from wordhall.words.decks.clues import clue_to, letters_of, own_clue, sentence_of
from wordhall.words.decks.deck import Deck, Item, Phrase, distinct
from wordhall.words.decks.history import DICTATION, LISTENING, PRODUCE, READING

CHOICES = 4

ReadingShown = Literal["shown", "on_request", "hidden", "romaji"]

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

    `language` is that of the answer, which is not typed where `is_revealed`. A `teach` has `item`,
    and so has a card that `is_graded`, with the `intervals` in days that the grades would give.
    `words` counts the words of an alphagram or the hooks of a word, and `gaps` those of a sentence.
    A spelling has a `dictation`, and its prompt is its clue. `reading` says how to show that of
    the prompt, and `note` is the learner's own.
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
    side: str = ""
    kind: str | None = None
    reading: ReadingShown = "shown"
    is_graded: bool = False
    intervals: tuple[int, ...] = ()
    note: str = ""


def sides_of(item: Item, side: str) -> tuple[Phrase, Phrase]:
    """A card's prompt and its answer."""
    if item.cloze:
        shown, answers = with_gap(item.cloze, gaps_by_card(item)[side])
        answer = replace(item.response, text=filling(answers))
        return replace(item.cue, text=shown, sound=None), answer
    if side == DICTATION:
        return clue_to(item), replace(item.cue, also=())
    if side == LISTENING:
        return replace(item.cue, also=()), item.response
    if side == READING:
        word = item.cue
        reading = Phrase(word.reading or "", word.language, romaji=word.romaji)
        return Phrase(word.text, word.language), reading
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


def question_for(card: Card, deck: Deck, preferences: Preferences, seed: object) -> Question:
    item = deck.find([card.item_id])[0]
    prompt, answer = sides_of(item, card.side)
    is_graded = preferences.answering == "grading"
    step = "type" if is_graded and card.step == "choose" else step_of(card, deck)
    options = options_near(card, deck, seed) if step == "choose" else []
    return Question(
        id=card.id,
        item_id=item.id,
        step=step,
        prompt=prompt.text,
        choices=tuple(each.text for each in options),
        asked=prompt,
        language=answer.language,
        options=tuple(options),
        item=shown_whole(item, card.side) if step == "teach" or is_graded else None,
        is_revealed=step == "type" and (is_graded or not is_typed(item, card.side)),
        is_troublesome=card.lapses >= MANY_LAPSES,
        words=len(answer.text.split()) if item.kind in (ANAGRAMS, HOOKS) else None,
        gaps=len(gap_fillings(item, card.side)),
        dictation=dictation_of(item) if card.side == DICTATION else None,
        side=card.side,
        kind=item.kind,
        reading=_reading_shown(card, preferences),
        is_graded=is_graded,
    )


def _reading_shown(card: Card, preferences: Preferences) -> ReadingShown:
    match preferences.readings:
        case "romaji":
            return "romaji"
        case "never":
            return "hidden"
        case "while_new" if card.interval or card.lapses:
            return "on_request"
    return "shown"


def step_of(card: Card, deck: Deck) -> Step:
    """A deck's only word has nothing to be chosen from."""
    return "type" if card.step == "choose" and len(deck.items) == 1 else card.step


def options_near(card: Card, deck: Deck, seed: object) -> list[Phrase]:
    place = deck.places[card.item_id]
    near = deck.items[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]
    return options_for(deck.items[place], card.side, near, Random(f"{seed} {card.id}"))


def is_typed(item: Item, side: str) -> bool:
    answer, fills_gaps = sides_of(item, side)[1], len(gap_fillings(item, side)) > 1
    return item.kind in (ANAGRAMS, HOOKS) or item.is_spelling or can_be_typed(answer, fills_gaps)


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

"""Changes to a deck's items."""

from dataclasses import dataclass, replace

from wordhall.errors import BadInput
from wordhall.words.decks.builder import LONGEST_TEXT, fault, with_romaji
from wordhall.words.decks.cloze import cloze_item, gaps_in
from wordhall.words.decks.clues import sentence_with
from wordhall.words.decks.deck import Item, Phrase, Sentence
from wordhall.words.decks.identity import following_gaps
from wordhall.words.files.tables.cells import tidy


@dataclass(frozen=True)
class Typed:
    """An item as its editor has it. With no `response_reading`, an unchanged response keeps its.

    With no `sentence` it keeps those that it has, and an empty one removes its first.
    """

    cue: str
    response: str
    reading: str | None = None
    response_reading: str | None = None
    sentence: str | None = None

    @classmethod
    def of(cls, item: Item) -> "Typed":
        cue, response = item.cue, item.response
        sides = item.cloze or cue.text, response.text
        return cls(*sides, cue.reading, response.reading, item.first_sentence)


def edited(old: Item, typed: Typed) -> Item:
    reading = typed.response_reading
    if reading is None and tidy(typed.response) == old.response.text:
        reading = old.response.reading
    cue = _retyped(old.cue, typed.cue, typed.reading)
    new = replace(
        old, cue=cue, response=_retyped(old.response, typed.response, reading), cloze=None
    )
    if typed.sentence is not None:
        new = replace(new, sentences=_with_first(old.sentences, cue, tidy(typed.sentence)))
    if gaps_in(cue.text):
        gapped = cloze_item(cue)
        new = replace(new, cue=gapped.cue, response=gapped.response, cloze=gapped.cloze)
    return checked(following_gaps(old, new))


def checked(item: Item) -> Item:
    """As it is saved, unless it is no item."""
    if reason := fault(item):
        if name := item.cue.text or item.response.text:
            raise BadInput("The item {name:quoted} cannot be saved: {why}.", name=name, why=reason)
        raise BadInput("An item cannot be saved: {why}.", why=reason)
    return with_romaji(item)


def _retyped(old: Phrase, text: str, reading: str | None) -> Phrase:
    new = replace(old, text=tidy(text), reading=tidy(reading or "") or None)
    also = old.also if new.text == old.text else ()
    return old if new == old else replace(new, romaji=None, marked=None, also=also)


def _with_first(sentences: tuple[Sentence, ...], word: Phrase, text: str) -> tuple[Sentence, ...]:
    if len(text) > LONGEST_TEXT:
        raise BadInput("A sentence has at most {most} characters.", most=LONGEST_TEXT)
    if sentences and sentences[0].cue.text == text:
        return sentences
    return (sentence_with(word, text), *sentences[1:]) if text else sentences[1:]


def in_languages(item: Item, cue: str | None, response: str | None) -> Item:
    def said(phrase: Phrase, language: str | None) -> Phrase:
        return replace(phrase, language=language or phrase.language)

    sentences = tuple(
        Sentence(said(each.cue, cue), each.response and said(each.response, response))
        for each in item.sentences
    )
    reply = said(item.response, cue if item.cloze or item.is_spelling else response)
    return with_romaji(replace(item, cue=said(item.cue, cue), response=reply, sentences=sentences))


def swapped(item: Item) -> Item:
    if item.cloze:
        return item
    sentences = tuple(Sentence(it.response, it.cue) if it.response else it for it in item.sentences)
    return replace(item, cue=item.response, response=item.cue, sentences=sentences)

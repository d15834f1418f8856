"""Cards for word-game players: an alphagram with all its anagrams, or a word with its hooks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from wordhall.study.cards import ANAGRAMS
from wordhall.words.decks.builder import digest
from wordhall.words.decks.deck import Item, Note, Phrase
from wordhall.words.finding import WordQuery
from wordhall.words.word_list import WordList

CardKind = Literal["anagrams", "hooks"]


def subjects_of(words: Iterable[str], listed: WordList, kind: CardKind) -> list[str]:
    """What cards are made of, each once and in order: the words, or else their alphagrams."""
    tiles = listed.tiles
    if kind == ANAGRAMS:
        words = (tiles.write_hand(bytes(sorted(tiles.spell(word)))) for word in words)
    return list(dict.fromkeys(words))


def subjects_found(listed: WordList, query: WordQuery, first: int, kind: CardKind) -> list[str]:
    """From the one at place `first`, which is counted from 1, to that at `query.likeliest`."""
    last = query.likeliest
    # A number that is too small stays, to be refused.
    ranked = replace(query, likeliest=len(listed)) if last and last > 0 else query
    return subjects_of(listed.find(**vars(ranked)), listed, kind)[first - 1 : last]


def items_for(subjects: Iterable[str], listed: WordList, kind: CardKind) -> list[Item]:
    """Each has the list's definitions of the words in its answer, as its notes."""
    asking = _anagrams if kind == ANAGRAMS else _hooks
    asked = [each for subject in subjects for each in asking(subject, listed)]
    defined = listed.define_all({word for *_, words in asked for word in words})

    def item(prompt: str, answer: Sequence[str], words: Sequence[str]) -> Item:
        sides = (Phrase(it.upper(), listed.tiles.language) for it in (prompt, " ".join(answer)))
        notes = tuple(Note(word.upper(), defined[word]) for word in words if word in defined)
        return Item(next(sides), next(sides), id=digest(prompt), kind=kind, notes=notes)

    return [item(*each) for each in asked]


def defined_anew(items: Sequence[Item], listed: WordList) -> tuple[Item, ...]:
    """With the definitions that the list has now. A word that it does not define keeps its own."""
    taught = [_taught_by(it) if it.cue.language == listed.tiles.language else [] for it in items]
    defined = listed.define_all({word for words in taught for word in words})

    def anew(item: Item, words: Sequence[str]) -> Item:
        new = {word: Note(word, defined[word]) for word in words if word in defined}
        others = (note for note in item.notes if note.label not in new)
        return replace(item, notes=(*new.values(), *others))

    return tuple(map(anew, items, taught))


def _taught_by(item: Item) -> list[str]:
    answers = item.response.text.split()
    if item.kind == "hooks":
        return [item.cue.text.replace("?", tile) for tile in answers]
    return answers if item.kind == ANAGRAMS else []


_Asked = tuple[str, Sequence[str], Sequence[str]]
"""A prompt, the parts of its answer, and the words that it teaches."""


def _anagrams(alphagram: str, listed: WordList) -> Iterator[_Asked]:
    if words := listed.find(anagram=alphagram):
        yield alphagram, words, words


def _hooks(word: str, listed: WordList) -> Iterator[_Asked]:
    """One for each end that takes any, where `?` stands for the tile."""
    for prompt, hooks in zip((f"?{word}", f"{word}?"), listed.hooks(word), strict=True):
        if hooks:
            yield prompt, hooks, [prompt.replace("?", tile) for tile in hooks]

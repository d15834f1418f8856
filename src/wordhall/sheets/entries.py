"""A deck's items as a sheet shows them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhall.study.questions import sides_of
from wordhall.words.decks.cloze import gaps_by_card
from wordhall.words.decks.clues import clue_to, sentence_of
from wordhall.words.decks.deck import Item, Phrase


@dataclass(frozen=True)
class SheetEntry:
    """`meaning` may be empty, and for a spelling may use the word. `clue` never does.

    A word that `is_spelling` is tested by being read aloud. In a crossword, `lengths` counts the
    squares of each of its parts.
    """

    word: Phrase
    meaning: Phrase
    clue: Phrase
    is_spelling: bool = False
    lengths: tuple[int, ...] = ()

    def turned(self) -> "SheetEntry":
        """So that the word is asked, and its meaning is the answer."""
        return self if self.is_spelling else SheetEntry(self.meaning, self.word, self.word)


def is_printable(item: Item) -> bool:
    """Paper has no sound."""
    sides = (item.cue,) if item.is_spelling else (item.cue, item.response)
    return all(side.text or side.picture for side in sides)


def entry_of(item: Item) -> SheetEntry:
    if item.is_spelling:
        return SheetEntry(item.cue, sentence_of(item) or item.response, clue_to(item), True)
    if gap := next(iter(gaps_by_card(item)), None):
        meaning, word = sides_of(item, gap)
    else:
        word, meaning = (item.cue, item.response) if item.cue.text else (item.response, item.cue)
    return SheetEntry(word, meaning, meaning)


def told_apart(entries: Sequence[SheetEntry]) -> list[SheetEntry]:
    """Where two have one clue, each gains as much of its answer's beginning as tells which."""
    answers, told = defaultdict(list), []
    for entry in entries:
        answers[entry.clue.text].append(entry.word.text)
    for entry in entries:
        own, clue = entry.word.text, entry.clue
        if clue.text and (others := [it for it in answers[clue.text] if it != own]):
            beginnings = (own[:end] for end in range(1, len(own)))
            telling = (it for it in beginnings if not any(each.startswith(it) for each in others))
            clue = replace(clue, text=f"{clue.text} ({next(telling, own[:1])}…)")
        told.append(replace(entry, clue=clue))
    return told

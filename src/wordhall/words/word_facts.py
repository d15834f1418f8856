"""What a word-game player wants to know of a word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordhall.words.word_list import WordList

_DEFINED_AT_ONCE = 1000


@dataclass(frozen=True)
class HookedWord:
    """`definition` is the list's own."""

    word: str
    front_hooks: list[str]
    back_hooks: list[str]
    definition: str | None


@dataclass(frozen=True)
class WordFacts(HookedWord):
    """`rank` is its place by the chance of drawing it, among the `ranked` words of its length."""

    language: str
    valid: bool
    value: int
    anagrams: list[str]
    rank: int | None
    ranked: int


def hooked(words: WordList, found: Sequence[str]) -> Iterator[HookedWord]:
    for start in range(0, len(found), _DEFINED_AT_ONCE):
        defined = words.define_all(some := found[start : start + _DEFINED_AT_ONCE])
        yield from (HookedWord(it, *words.hooks(it), defined.get(it)) for it in some)


def facts_of(words: WordList, given: str) -> WordFacts:
    spelling = words.tiles.spell_word(given.strip())
    word = words.tiles.write(spelling)
    likeliest = words.find(length=len(spelling), likeliest=len(words))
    return WordFacts(
        word,
        *words.hooks(word),
        definition=words.define(word),
        language=words.tiles.language,
        valid=word in words,
        value=words.tiles.value(spelling),
        anagrams=[each for each in words.find(word) if each != word],
        rank=likeliest.index(word) + 1 if word in words else None,
        ranked=len(likeliest),
    )

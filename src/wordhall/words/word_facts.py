"""What a word-game player wants to know of a word."""

from dataclasses import dataclass

from wordhall.words.word_list import WordList


@dataclass(frozen=True)
class HookedWord:
    word: str
    front_hooks: list[str]
    back_hooks: list[str]


@dataclass(frozen=True)
class WordFacts(HookedWord):
    """`rank` is its place by the chance of drawing it, among the `ranked` words of its length."""

    language: str
    valid: bool
    value: int
    anagrams: list[str]
    rank: int | None
    ranked: int


def hooked(words: WordList, word: str) -> HookedWord:
    return HookedWord(word, *words.hooks(word))


def facts_of(words: WordList, given: str) -> WordFacts:
    spelling = words.tiles.spell_word(given.strip())
    word = words.tiles.write(spelling)
    likeliest = words.find(length=len(spelling), likeliest=len(words))
    return WordFacts(
        word,
        *words.hooks(word),
        language=words.tiles.language,
        valid=word in words,
        value=words.tiles.value(spelling),
        anagrams=[each for each in words.find(word) if each != word],
        rank=likeliest.index(word) + 1 if word in words else None,
        ranked=len(likeliest),
    )

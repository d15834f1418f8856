"""Cards for word-game players: an alphagram, and all its anagrams in a list."""

from collections.abc import Iterable, Iterator

from wordhall.study.cards import ANAGRAMS
from wordhall.words.decks.builder import digest
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.word_list import WordList


def anagram_items(words: Iterable[str], listed: WordList) -> Iterator[Item]:
    """One for each alphagram among these words of the list, in their order."""
    tiles, seen = listed.tiles, set()
    for word in words:
        letters = bytes(sorted(tiles.spell(word)))
        if letters not in seen:
            seen.add(letters)
            alphagram = tiles.write_hand(letters)
            sides = alphagram, " ".join(listed.find(anagram=alphagram))
            cue, response = (Phrase(text.upper(), tiles.language) for text in sides)
            yield Item(cue, response, id=digest(alphagram), kind=ANAGRAMS)

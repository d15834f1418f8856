"""Decks of anagram cards: made from a search of a list, or a word at a time from reviews."""

from dataclasses import replace
from itertools import islice

from wordhall.errors import BadInput, quote
from wordhall.hall.learning.studying import Studying
from wordhall.hall.vocabulary.decks.decks import Decks
from wordhall.hall.vocabulary.ownership import Listed
from wordhall.store.players import Player
from wordhall.study.anagrams import anagram_items
from wordhall.words.finding import WordQuery
from wordhall.words.word_list import WordList

OWN_WORDS = "My words"

_MOST_CARDS = 5000


class WordCards:
    def __init__(self, decks: Decks, studying: Studying) -> None:
        self._decks, self._studying = decks, studying

    def make_deck(self, player: Player, title: str, words: WordList, query: WordQuery) -> Listed:
        """`likeliest` counts alphagrams here."""
        most = min(query.likeliest or _MOST_CARDS + 1, _MOST_CARDS + 1)
        # A number that is too small stays, to be refused.
        ranked = replace(query, likeliest=len(words)) if query.likeliest and most > 0 else query
        found = words.find(**vars(ranked))
        items = list(islice(anagram_items(found, words), most))
        if not 0 < len(items) <= _MOST_CARDS:
            raise BadInput(f"A deck is made of 1 to {_MOST_CARDS:,} alphagrams. Change the search.")
        return self._decks.add_items(player, title, items)

    def add_word(self, player: Player, word: str, words: WordList) -> Listed:
        if word not in words:
            raise BadInput(f"{quote(word)} is not in the word list.", code="not_a_word")
        plain = words.tiles.write(words.tiles.spell_word(word.strip()))
        items = list(anagram_items([plain], words))
        deck = self._decks.add_items(player, OWN_WORDS, items, extending=True)
        self._studying.change(player, deck.name, [items[0].id], "added")
        return deck

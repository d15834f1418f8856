"""A deck's word, hidden in the hand and draw games."""

from collections import Counter
from itertools import permutations, product

import pytest

import wordhall
from wordhall import BadInput, DrawGame, HandGame, IllegalMove
from wordhall.words.decks.deck import Deck, Item, Phrase
from wordhall.words.kana import hiragana


def deck(language, *pairs):
    return Deck("Test", tuple(Item(Phrase(cue, language), Phrase(to, "en")) for cue, to in pairs))


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("kind", [HandGame, DrawGame])
def test_the_hand_holds_the_word_and_keeps_it_secret_until_the_end(kind, seed):
    game = kind(deck="animals", seed=seed)
    letters, clue = game.letters, game.clue
    assert (clue.prompt.language, clue.word, clue.answer) == ("en", None, None)
    best = game.finish()
    assert Counter(game.clue.word) <= Counter(letters)
    assert (len(game.clue.word), game.clue.found) == (clue.length, False)
    assert best.total > 0


@pytest.mark.parametrize(
    ("language", "cue", "word"),
    [
        ("de", "das Mädchen", "mädchen"),
        ("es", "la llave (f.), clave", "llave"),
        ("fr", "l'été", "ete"),
        ("ru", "Молоко", "молоко"),
    ],
)
def test_the_word_is_taken_from_its_article_and_asides(language, cue, word):
    game = HandGame(deck=deck(language, (cue, "this"), ("two words here", "that")))
    game.play(word)
    assert (game.clue.found, game.clue.word, game.clue.answer.text) == (True, word, cue)


def test_japanese_is_hidden_in_hiragana():
    game = HandGame(deck="animals", hide="cue", seed=1)
    game.finish()
    assert game.clue.word == hiragana(game.clue.answer.reading or game.clue.answer.text)


def test_a_decks_word_counts_beside_the_lists_and_in_the_optimum():
    game = HandGame(deck=deck("en", ("zzyzxq", "a"), ("b c", "d")), size=6)
    with pytest.raises(IllegalMove, match="not in the word list"):
        game.play("zzq")
    assert game.finish().words == ["zzyzxq"]


def test_a_hand_grows_to_fit_its_word_but_a_draw_does_not():
    long = deck("de", ("Schmetterling", "butterfly"), ("Eichhörnchen", "squirrel"))
    assert len(HandGame(deck=long).tiles) >= 12
    with pytest.raises(BadInput, match="no single word of 2 to 7 letters"):
        DrawGame(deck=long)


def test_typed_letters_cannot_hide_a_word():
    with pytest.raises(BadInput, match="letters or a deck"):
        HandGame("abc", deck="animals")


def test_every_word_of_a_large_deck_counts():
    words = ["".join(each) for each in product("abcdefghijklmn", repeat=3)]
    large = deck("it", *((word, word.upper()) for word in words))
    for word in list(map("".join, permutations(HandGame(deck=large, seed=1).letters, 3)))[::20]:
        assert HandGame(deck=large, seed=1).play(word)


def test_a_choice_of_articles_is_no_word():
    items = [Item(Phrase(cue, "es"), Phrase("student", "en")) for cue in ["el/la joven"] * 2]
    assert wordhall.DrawGame(deck=Deck("", tuple(items))).clue.length == len("joven")

import math

import pytest

from tests.sheets.test_grids import assert_is_crossword
from tests.words.decks.samples import read
from wordhall import BadInput
from wordhall.sheets.orders import bingo_cards, two_orders
from wordhall.sheets.sheet import SheetOptions, make_sheet
from wordhall.sheets.squares import in_one_kana, squares_of
from wordhall.words.decks.built_in import built_in_decks


def sheet_of(text, kind, **options):
    return make_sheet(read(text).deck.items, SheetOptions(kind, **options))


@pytest.mark.parametrize("words", [2, 3, 20])
def test_no_word_has_one_number_on_both_papers(words):
    for seed in range(20):
        first, second = two_orders(words, seed)
        assert sorted(first) == sorted(second) == [*range(words)]
        assert all(one != other for one, other in zip(first, second, strict=True))


@pytest.mark.parametrize(("words", "squares"), [(4, 4), (8, 4), (9, 9), (10, 9), (20, 9), (30, 16)])
def test_bingo_cards_all_differ(words, squares):
    cards = bingo_cards(words, 32, seed=1)
    assert len({*cards}) == len(cards) == (24 if words == 4 else 32)
    assert {len({*card}) for card in cards} == {squares}
    assert len({*map(frozenset, cards)}) == min(32, math.comb(words, squares))


def test_a_call_fits_only_one_square():
    text = "el coche,car\nel carro,car\ngato,cat\nperro,dog\npez,fish"
    assert len(sheet_of(text, "bingo").entries) == 4
    with pytest.raises(BadInput, match="at least 4"):
        sheet_of(text, "bingo", words=3)


def test_a_large_deck_is_sampled_by_the_seed_but_listed_in_order():
    items = built_in_decks()["japanese"].items
    one, same, other = (make_sheet(items, SheetOptions("crossword", seed)) for seed in (1, 1, 2))
    assert (one == same, one.entries == other.entries) == (True, False)
    assert (len(one.entries), one.available, one.most) == (20, len(items), 40)
    assert [it.word for it in make_sheet(items, SheetOptions()).entries] == [it.cue for it in items]


def test_spare_words_stand_in_for_those_that_do_not_cross():
    for seed in range(5):
        sheet = make_sheet(built_in_decks()["japanese"].items, SheetOptions("crossword", seed))
        assert (len(sheet.entries), len(sheet.grid.placed), sheet.grid.left_out) == (20, 20, ())
        words = in_one_kana([squares_of(each) for each in sheet.entries])
        assert_is_crossword(sheet.grid, words)
    assert in_one_kana([tuple("キャット")]) == [tuple("きやつと")]


def test_a_test_asks_either_way():
    asked = (sheet_of("gato,cat\nperro,dog", "test", asks_meaning=it) for it in (False, True))
    assert [min((it.clue.text, it.word.text) for it in sheet.entries) for sheet in asked] == [
        ("cat", "gato"),
        ("gato", "cat"),
    ]


def test_a_test_tells_apart_words_with_one_meaning():
    entries = sheet_of("Spanish,English\nser,to be\nestar,to be\ngato,cat", "test").entries
    assert sorted(it.clue.text for it in entries) == ["cat", "to be (e…)", "to be (s…)"]


def test_a_cloze_is_asked_by_its_first_gap_and_a_phrase_is_counted_by_its_words():
    text = "Du {{c1::bist}} {{c2::müde}},\nel medio ambiente,environment\nel gato,cat"
    deck = read("Spanish,English\n" + text).deck
    entries = make_sheet(deck.items, SheetOptions("crossword")).entries
    assert {it.clue.text: it.lengths for it in entries} == {
        "Du […] müde": (4,),
        "environment": (5, 8),
        "cat": (4,),
    }


def test_no_clue_spells_its_word():
    text = "their - It is their dog.\nseparate - Keep them separate.\nzorbly"
    entries = make_sheet(read(text, spelling=True).deck.items, SheetOptions("crossword")).entries
    assert {it.word.text: it.clue.text for it in entries} == {
        "their": "It is […] dog.",
        "separate": "Keep them […].",
        "zorbly": "b l o r y z",
    }

from itertools import groupby, product
from random import Random

import pytest

from wordhall.sheets.crossword import crossword
from wordhall.sheets.entries import SheetEntry, entry_of
from wordhall.sheets.grid import ACROSS, DOWN, LARGEST_SIDE
from wordhall.sheets.squares import squares_of
from wordhall.sheets.word_search import word_search
from wordhall.words.built_in import built_in_words
from wordhall.words.commonness import Commonness
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Phrase
from wordhall.words.rude_words import rude_words


@pytest.fixture(scope="module")
def everyday():
    words = built_in_words()
    return [it for it in words if words.commonness(words.tiles.spell(it)) == Commonness.EVERYDAY]


def squares(words):
    return [tuple(word.upper()) for word in words]


def assert_placed(grid, words):
    for each in grid.placed:
        assert tuple(grid.rows[row][column] for row, column in each.cells()) == words[each.entry]
    assert sorted([*grid.left_out, *(it.entry for it in grid.placed)]) == [*range(len(words))]
    assert max(map(len, (grid.rows, *grid.rows))) <= LARGEST_SIDE


def assert_is_crossword(grid, words):
    assert_placed(grid, words)
    lines = (*grid.rows, *zip(*grid.rows, strict=True))
    runs = [tuple(run) for line in lines for is_used, run in groupby(line, bool) if is_used]
    assert sorted(it for it in runs if len(it) > 1) == sorted(words[it.entry] for it in grid.placed)
    reached, waiting = {*grid.placed[0].cells()}, list(grid.placed)
    while crossing := [it for it in waiting if not reached.isdisjoint(it.cells())]:
        reached.update(*(it.cells() for it in crossing))
        waiting = [it for it in waiting if it not in crossing]
    assert waiting == []
    starts = sorted({(it.row, it.column) for it in grid.placed})
    assert all(starts[it.number - 1] == (it.row, it.column) for it in grid.placed)


@pytest.mark.parametrize("longest", [5, 15])
def test_a_crossword_of_twenty_ordinary_words_places_at_least_eighteen(everyday, longest):
    among = [word for word in everyday if 3 <= len(word) <= longest]
    for seed in range(25):
        words = squares(Random(seed).sample(among, 20))
        assert_is_crossword(grid := crossword(words, seed), words)
        assert len(grid.placed) >= 18


@pytest.mark.parametrize("deck", ["animals", "japanese"])
def test_japanese_makes_both_grids(deck):
    items = Random(0).sample(built_in_decks()[deck].items, 20)
    words = [squares_of(entry_of(item)) for item in items]
    assert_is_crossword(crossword(words, 1), words)
    assert_placed(grid := word_search(words, 1), words)
    assert all(len(words[place]) < 2 for place in grid.left_out)


@pytest.mark.parametrize("lay_out", [crossword, word_search])
def test_the_seed_decides_and_what_cannot_fit_is_listed(lay_out, everyday):
    words = squares(["a", "q" * 23, "stone", "stone", *Random(1).sample(everyday, 12)])
    grid = lay_out(words, 7)
    assert lay_out(words, 7) == grid != lay_out(words, 8)
    assert grid.left_out == (0, 1, 3)
    assert (lay_out(words[:2], 7).rows, lay_out(words[:2], 7).left_out) == ((), (0, 1))


def test_words_that_share_no_letter_leave_one_in_the_crossword():
    grid = crossword(squares(["cat", "dog", "fly"]), 1)
    assert (len(grid.placed), len(grid.left_out)) == (1, 2)


def test_a_word_search_hides_every_word_and_its_spare_letters_spell_nothing_bad(everyday):
    steps, rude = set(), {tuple(word.upper()) for word in rude_words()}
    assert tuple("ASS") in rude
    for seed in range(15):
        words = squares(["sass", "tat", *Random(seed).sample(everyday, 18)])
        assert_placed(grid := word_search(words, seed), words)
        side, unwanted = len(grid.rows), rude | {*words}
        assert (grid.left_out, all(len([*filter(None, it)]) == side for it in grid.rows)) == (
            (),
            True,
        )
        steps |= {each.step for each in grid.placed}
        used = {cell for each in grid.placed for cell in each.cells()}
        for row, column, (down, across), size in product(
            range(side), range(side), steps, (3, 4, 5)
        ):
            cells = [(row + down * n, column + across * n) for n in range(size)]
            if all(0 <= each < side for each in cells[-1]) and not used >= {*cells}:
                assert tuple(grid.rows[y][x] for y, x in cells) not in unwanted
    assert steps == {ACROSS, DOWN, (1, 1), (-1, 1)}


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        (Phrase("el niño", "es"), "N I Ñ O"),
        (Phrase("el/la estudiante (m/f)", "es"), "E S T U D I A N T E"),
        (Phrase("l'e\u0301te\u0301", "fr"), "É T É"),
        (Phrase("die Straße", "de"), "S T R A ß E"),
        (Phrase("to run; to jog", "en"), "R U N"),
        (Phrase("ice-cream", "en"), "I C E C R E A M"),
        (Phrase("kedi", "tr"), "K E D İ"),
        (Phrase("食べる", "ja", "たべる"), "た べ る"),
        (Phrase("コーヒー", "ja", "こーひー"), "コ ー ヒ ー"),
        (Phrase("学校", "zh", "xuéxiào"), "学 校"),
        (Phrase("किताब", "hi"), "कि ता ब"),
        (Phrase("שָׁלוֹם", "he"), "ש ל ו ם"),
        (Phrase("до\u0301брый", "ru"), "Д О Б Р Ы Й"),
    ],
)
def test_a_word_s_squares(word, expected):
    assert " ".join(squares_of(SheetEntry(word, word, word))) == expected

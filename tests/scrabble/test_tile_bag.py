import pytest

from wordhall.scrabble import TileBag
from wordhall.scrabble.data import LETTER_SCORES, POUCH


class TestANewBag:
    def test_holds_the_98_tiles_of_the_pouch(self):
        bag = TileBag()
        assert bag.tiles_remaining == 98
        assert sorted(bag.draw_tiles(98)) == sorted(POUCH)

    def test_is_shuffled_by_its_seed(self):
        draws = [TileBag(seed).draw_tiles(20) for seed in (0, 0, 1)]
        assert draws[0] == draws[1] != draws[2]


class TestDrawing:
    def test_removes_upper_case_letters(self):
        bag = TileBag()
        drawn = bag.draw_tiles(5)
        assert (len(drawn), bag.tiles_remaining, "".join(drawn).isupper()) == (5, 93, True)

    def test_none_takes_nothing(self):
        bag = TileBag()
        assert (bag.draw_tiles(0), bag.tiles_remaining) == ([], 98)

    def test_too_many_gives_all_that_are_left(self):
        bag = TileBag()
        assert (len(bag.draw_tiles(200)), bag.draw_tiles(1)) == (98, [])

    def test_a_negative_number_is_a_value_error(self):
        with pytest.raises(ValueError, match="-1"):
            TileBag().draw_tiles(-1)


def test_the_data_is_upper_case():
    assert (len(LETTER_SCORES), LETTER_SCORES["Q"], POUCH.count("E")) == (26, 10, 12)

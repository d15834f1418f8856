import pytest

from wordhall import IllegalMove
from wordhall.scrabble import Board


def picture(board):
    return ["".join(place or "." for place in row) for row in board.grid]


@pytest.fixture
def board():
    """CAT lies across the middle row, from the second column."""
    small = Board(5)
    small.play("cat", 2, 1, "across")
    return small


class TestANewBoard:
    def test_is_15_by_15_and_empty(self):
        assert Board().grid == [[None] * 15] * 15

    @pytest.mark.parametrize("size", [0, -1])
    def test_needs_at_least_one_place(self, size):
        with pytest.raises(ValueError, match="size"):
            Board(size)


class TestAWordFits:
    def test_anywhere_that_is_free(self, board):
        assert board.can_play("dog", 0, 0, "across")

    def test_up_to_the_edge(self, board):
        assert board.can_play("dog", 4, 2, "across")

    def test_through_a_tile_that_agrees(self, board):
        assert board.can_play("BAD", 1, 2, "down")

    def test_as_an_extension(self, board):
        assert board.can_play("scats", 2, 0, "across")

    def test_at_the_top_whatever_lies_at_the_bottom(self, board):
        board.play("a", 4, 0, "down")
        assert board.can_play("do", 0, 0, "down")

    def test_and_asking_places_nothing(self, board):
        before = picture(board)
        board.can_play("dog", 0, 0, "across")
        assert picture(board) == before


class TestAWordDoesNotFit:
    def assert_refused(self, board, reason, *play):
        before = picture(board)
        assert not board.can_play(*play)
        with pytest.raises(IllegalMove, match=reason):
            board.play(*play)
        assert picture(board) == before

    def test_past_the_edge(self, board):
        self.assert_refused(board, "off the board", "dog", 3, 0, "down")

    @pytest.mark.parametrize(("row", "column"), [(-1, 0), (0, -1), (5, 0)])
    def test_starting_off_the_board(self, board, row, column):
        self.assert_refused(board, "off the board", "do", row, column, "across")

    def test_over_a_different_tile(self, board):
        self.assert_refused(board, "needs O where A lies", "dog", 1, 2, "down")

    @pytest.mark.parametrize("word", ["cat", ""])
    def test_without_adding_a_tile(self, board, word):
        self.assert_refused(board, "adds no tile", word, 2, 1, "across")

    def test_with_a_tile_just_before_it(self, board):
        self.assert_refused(board, "just before", "do", 3, 2, "down")

    def test_with_a_tile_just_after_it(self, board):
        self.assert_refused(board, "just after", "do", 0, 2, "down")


class TestPlaying:
    def test_lays_upper_case_tiles_across_and_down(self, board):
        board.play("bad", 1, 2, "down")
        assert picture(board) == [".....", "..B..", ".CAT.", "..D..", "....."]

    def test_in_an_unknown_direction_is_a_value_error(self, board):
        with pytest.raises(ValueError, match='"across" or "down"'):
            board.can_play("dog", 0, 0, "up")

    def test_anything_but_letters_is_a_value_error(self, board):
        with pytest.raises(ValueError, match="letter"):
            board.play("d0g", 0, 0, "across")

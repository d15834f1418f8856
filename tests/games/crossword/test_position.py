from xml.etree import ElementTree

import pytest

from tests.search.crossword.exhaustive import random_case
from wordhall import BadInput, Exchange, IllegalMove, Pass, crossword_position, word_list
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.cgp import EMPTY_ROWS, named_tiles, read_cgp, write_cgp
from wordhall.games.crossword.drawing import draw_svg
from wordhall.games.crossword.moves import Place, PlacedTile
from wordhall.games.crossword.notation import read_word, write_tiles
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.words.tiles import ENGLISH, TileSet

FACET = "15/15/15/15/15/15/15/3FACET7/15/15/15/15/15/15/15"


def place(*tiles):
    return Place(tuple(PlacedTile(*tile) for tile in tiles))


def test_moves_build_a_position_and_pass_the_turn():
    position = crossword_position(moves=["8d FACET", "-", "-QV"], rack="s?")
    assert position.cgp() == f"{FACET} S?/ 0/28 2"
    assert (position.bag, len(position.unseen)) == (81, 93)
    assert position.after("8D .....s").scores == (28, 10)
    assert position.after(Pass()).after(Pass()).rack == "S?"


def test_seven_tiles_earn_fifty_and_a_blank_earns_nothing():
    assert crossword_position().check("8D QUIZzED").score == 2 * (20 + 1 + 1 + 10 + 0 + 1 + 2) + 50


def test_a_lone_tile_makes_its_word_whichever_way_it_is_written():
    position = crossword_position(f"{FACET} S")
    for play in ("8D FACETS", "8D .....S", "I8 S", place((7, 8, "s"))):
        scored = position.check(play)
        assert (scored.at, scored.word, scored.score) == ("8D", "FACETS", 11)


def test_a_phony_has_a_score_and_may_lie_on_the_board():
    assert crossword_position(f"{FACET} S").score("8D FACETZ") == 20
    assert crossword_position(f"{FACET.replace('FACET', 'ZZQAZ')} T").is_legal("G8 AT")


@pytest.mark.parametrize(
    ("rows", "move", "code"),
    [
        (EMPTY_ROWS, "1A AT", "not_on_centre"),
        (EMPTY_ROWS, "8H A", "too_short"),
        (FACET, "8N SAT", "off_the_board"),
        (FACET, "O15 A..", "off_the_board"),
        (FACET, "8D ......S", "gap"),
        (FACET, "8D FACES", "square_taken"),
        (FACET, "8D FACET", "no_new_tile"),
        (FACET, "8I AT", "not_whole_word"),
        (FACET, "1A AT", "not_touching"),
        (FACET, "H8 TO", "not_on_rack"),
        (FACET, "8D FACETs", "not_on_rack"),
        (FACET, "9G AT", "not_a_word"),
        (FACET, "-Q", "not_on_rack"),
        (FACET, place(), "no_new_tile"),
        (FACET, place((7, 15, "a")), "off_the_board"),
        (FACET, place((7, 7, "t")), "square_taken"),
        (FACET, place((8, 7, "a"), (8, 7, "t")), "square_taken"),
        (FACET, place((8, 7, "a"), (9, 8, "t")), "not_in_line"),
        (FACET, place((8, 7, "a"), (10, 7, "t")), "gap"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(rows, move, code):
    position = crossword_position(f"{rows} AST")
    with pytest.raises(IllegalMove) as refusal:
        position.after(move)
    assert refusal.value.code == code
    assert not position.is_legal(move)


def test_an_error_names_the_move_and_every_phony():
    with pytest.raises(IllegalMove, match='Move 2: "QZ", "EQ" and "TZ" are not'):
        crossword_position(moves=["8D FACET", "9G QZ"])


def test_with_no_play_the_best_move_is_an_exchange_while_the_bag_allows():
    full = crossword_position(rack="VVQ")
    assert full.best() == Exchange("QVV")
    low = CrosswordPosition.for_seat(full.board, full.words, full.rack_codes, (0, 0), 0, 6)
    assert low.best() == low.best("equity") == Pass()
    assert not low.is_legal("-Q")


def test_common_plays_leave_out_rare_words():
    position = crossword_position(rack="ZAX")
    assert position.best().word == "ZAX"
    assert "ZAX" not in {play.word for play in position.plays(common=True)}


def test_own_values_score():
    values = dict.fromkeys(ENGLISH.letters, 5)
    plays = crossword_position(rack="AT", words=["at"], tiles="en", values=values).plays()
    assert (len(plays), plays.score_sum) == (4, 80)


@pytest.mark.parametrize(
    ("cgp", "cause"),
    [
        ("", "15 rows"),
        ("15/15 ABC", "has 2"),
        (FACET.replace("T7", "T6"), "Row 8.* 14 squares"),
        (FACET.replace("T7", "T7S"), "Row 8.* more than 15"),
        (FACET.replace("C", "[CH]"), 'Row 8, column F: .*"CH"'),
        (f"{FACET} ABCDEFGH", "Rack 1 has 8 tiles"),
        (f"{FACET} A/???", "Rack 2 has 3 blanks"),
        (f"{FACET} AB3", 'Rack 1: .*"3"'),
        (f"{FACET} A/B x/0", "scores"),
        (f"{FACET} abc def", "scores"),
        (f"{FACET} A/B 0/0 -1", "scoreless"),
        (f"{FACET} A/B/C/D/E", "at most 4"),
        (None, "CGP"),
    ],
)
def test_a_malformed_position_says_where(cgp, cause):
    with pytest.raises(BadInput, match=cause):
        crossword_position(cgp)


@pytest.mark.filterwarnings("ignore:This position names")
def test_operations_are_ignored():
    plain = f"{FACET} AB/C -5/20 1"
    assert crossword_position(f"{plain} lex NWL20; gid 7;").cgp() == plain
    assert crossword_position(f"{FACET} AB lex NWL20;").cgp() == f"{FACET} AB/ 0/0 0"


@pytest.mark.parametrize("seed", range(30))
def test_cgp_round_trips(seed):
    board, rack, words, _ = random_case(seed)
    text = CrosswordPosition.for_seat(board, words, rack, (3, -4, 5), 2, 0).cgp()
    read = crossword_position(text, words=words)
    assert (read.board, read.rack_codes, read.scores, read.cgp()) == (board, rack, (3, -4, 5), text)


def test_every_tile_and_its_blank_have_names_of_their_own():
    tiles = TileSet("und", ("ch", "i", "ı", "ß", "か"), (1,) * 5, (1,) * 5)
    codes = [1, 65, 2, 66, 3, 67, 4, 68, 5, 69]
    assert write_tiles(codes, tiles) == "[CH][ch]İiIıß[?ß]か[?か]"
    assert read_word(write_tiles(codes, tiles), tiles) == codes


def test_a_tile_of_two_letters_takes_one_square():
    position = crossword_position(rack="[CH]E", words=word_list(["che"], tiles="es"))
    assert {play.word for play in position.plays()} == {"[CH]E"}
    lines = str(position.after("8G [CH]E")).splitlines()[:16]
    assert len(set(map(len, lines))) == 1


def test_the_picture_holds_tiles_as_text():
    picture = ElementTree.fromstring(crossword_position(f"{FACET} Z?")._repr_svg_())
    assert {"T", "Z", "?", "10", "3W"} <= set(picture.itertext())
    marked_up = Board(TileSet("und", ("a<&",), (1,), (1,)))
    assert "A<&" in ElementTree.fromstring(draw_svg(marked_up, b"\1")).itertext()


def test_more_of_a_tile_than_the_set_has_gets_a_warning():
    assert crossword_position(rack="QZ?").warnings == ()
    (warning,) = crossword_position(rack="ZZ").warnings
    assert "2 of the tile Z" in warning


def test_a_position_may_name_its_tiles():
    position = crossword_position(f"{EMPTY_ROWS} WON/ 0/0 0 lex FRA20; ld french;", words=["won"])
    assert position.plays()[0].score == 2 * (10 + 1 + 1)


@pytest.mark.parametrize("named", ["ld french;", "lex FRA20;", "-lex FRA20", "lex X; ld French;"])
def test_a_position_names_its_tiles_or_its_lexicon_does(named):
    position = f"{EMPTY_ROWS} IKT/ 0/0 0 {named}"
    tiles = named_tiles(position)
    assert write_cgp(read_cgp(position, tiles)) == f"{EMPTY_ROWS} IKT/ 0/0 0 ld french;"


@pytest.mark.filterwarnings("ignore:This position names")
def test_a_position_keeps_the_tiles_that_it_names():
    position = crossword_position(f"{EMPTY_ROWS} IKT/ 0/0 0 lex FRA20;")
    assert position.cgp() == f"{EMPTY_ROWS} IKT/ 0/0 0 ld french;"
    assert crossword_position(position.cgp()).score("8G KIT") == 24


def test_a_lexicon_or_tiles_that_are_not_to_be_had_are_not_passed_over():
    with pytest.warns(UserWarning, match="lexicon CSW21"):
        crossword_position(f"{FACET} AB lex CSW21;")
    with pytest.raises(BadInput, match='"norwegian" tiles'):
        crossword_position(f"{FACET} AB lex NSF23;")
    assert crossword_position(f"{FACET} S ld norwegian;", words=["facets"]).best().score == 11

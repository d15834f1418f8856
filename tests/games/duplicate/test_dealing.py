from collections import Counter
from random import Random

import pytest

from tests import full
from tests.support import table
from wordhall.errors import BadInput
from wordhall.games.crossword.notation import read_rack, write_tiles
from wordhall.games.crossword.plain_position import engine_for
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.duplicate.dealing import DuplicateOptions
from wordhall.games.duplicate.racks import RackRule, is_vowel
from wordhall.games.duplicate.rules import DuplicateRules
from wordhall.search.crossword.engine import full_bag
from wordhall.words.commonness import Commonness
from wordhall.words.tile_sets import TILE_SETS, derive_tiles
from wordhall.words.tiles import ENGLISH


def has(rack, needed):
    vowels = sum(letter in "AEIOU" for letter in rack)
    consonants = len(rack) - vowels - rack.count("?")
    return max(needed - vowels, 0) + max(needed - consonants, 0) <= rack.count("?")


@pytest.mark.parametrize("common", [False, True])
@pytest.mark.parametrize("seed", range(full.count(3, 40)))
def test_every_turn_has_a_balanced_rack_and_the_engine_s_best_play(seed, common):
    played = table(DuplicateRules(), DuplicateOptions(common=common), seed=seed)
    words = played.context().word_store.word_list(played.deal.word_list)
    left, kept = Counter(write_tiles(full_bag(ENGLISH), ENGLISH)), Counter()
    for number, turn in enumerate(played.deal.turns, 1):
        rack, board = write_tiles(turn.rack, ENGLISH), played.deal.boards[number - 1]
        assert has(rack, 2 if number <= 15 and has([*left.elements()], 2) else 1)
        assert Counter(rack) <= left
        assert len(rack) == min(7, left.total())
        assert turn.is_redrawn or kept <= Counter(rack)
        position = CrosswordPosition.for_seat(board, words, bytes(turn.rack), (0, 0), 0, 0)
        engine = engine_for(words, ENGLISH, Commonness.COMMON if common else Commonness.OBSCURE)
        assert turn.best.points == engine.top_score(board.squares, bytes(turn.rack)).score
        for play in (turn.best, *turn.others):
            assert position.check(f"{play.at} {play.word}").score == play.points
            assert play.is_common or not common
        used = Counter("?" if it.islower() else it for it in write_tiles(turn.best.tiles, ENGLISH))
        left, kept = left - used, Counter(rack) - used
    assert len(played.deal.turns) > 15
    assert left.total() < 7 or not has([*left.elements()], 1)


@pytest.mark.parametrize("common", [False, True])
def test_no_play_that_is_shown_is_vulgar_though_a_club_s_list_marks_none(common):
    words = ["at", "it", "to", "so", "is", "as", "ho", "hos", "tit", "tits", "arse", "shit", "abo"]
    deal = table(DuplicateRules(), DuplicateOptions(common=common), words=words).deal
    plays = (play for turn in deal.turns for play in (turn.best, *turn.others))
    formed = {each.word.lower() for play in plays for each in play.words}
    assert formed
    assert formed <= set(words[:6])


def first_draw(turn, kept, bag, tiles=ENGLISH):
    held = (read_rack(each, tiles) if each else b"" for each in (kept, *bag.split()))
    draw = next(RackRule(tiles).draws(turn, next(held), b"".join(held), Random(0)), None)
    return draw and (write_tiles(draw.rack, tiles), draw.is_redrawn)


def test_a_rack_with_one_vowel_is_drawn_again_until_turn_15_and_stands_after():
    rack, is_redrawn = first_draw(15, "BCDFGH", "AEIOU")
    assert (has(rack, 2), is_redrawn) == (True, True)
    rack, is_redrawn = first_draw(16, "BCDFGH", "AEIOU")
    assert (has(rack, 2), is_redrawn) == (False, False)


def test_a_blank_is_either_kind_but_not_both():
    assert first_draw(1, "BCDFG?", "A") == ("ABCDFG?", False)
    assert first_draw(20, "?", "") is None


def test_tiles_that_lack_two_vowels_need_one_and_with_none_there_is_no_rack():
    assert "A" in first_draw(3, "BCD", "FGHJKLM NPA")[0]
    assert first_draw(3, "BCD", "FGHJKLM") is None
    assert first_draw(20, "AE", "IO") is None


@pytest.mark.parametrize(
    ("language", "vowels"),
    [("en", "aeiou"), ("es", "aeiou"), ("fr", "aeiouy"), ("de", "aäeioöuü"), ("pl", "aąeęioóuy")],
)
def test_each_language_has_its_own_vowels(language, vowels):
    assert "".join(it for it in TILE_SETS[language].letters if is_vowel(it, language)) == vowels


def test_other_scripts_have_vowels_or_are_not_held_to_the_rule():
    assert [is_vowel(it, "und") for it in "ёйωψ\u1161\u1100"] == [True, False] * 3
    hebrew = derive_tiles(["שלום", "ספר", "בית"])
    assert len(next(RackRule(hebrew).draws(1, b"", full_bag(hebrew), Random(0))).rack) == 7


def test_a_small_list_ends_when_no_rack_has_a_play_and_one_with_no_play_is_refused():
    assert 0 < len(table(DuplicateRules(), DuplicateOptions(), words=["at"]).deal.turns) < 15
    with pytest.raises(BadInput, match="too few words"):
        table(DuplicateRules(), DuplicateOptions(), words=["elephants"])


@pytest.mark.parametrize("options", [{"turns": 0}, {"turns": 51}, {"seconds": 0}])
def test_options_out_of_range_are_refused(options):
    with pytest.raises(BadInput, match="Choose 1 to"):
        table(DuplicateRules(), DuplicateOptions(**options))

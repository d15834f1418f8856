import unicodedata

import pytest

from wordhall import BadInput
from wordhall.words.tiles import ENGLISH, NotATile, TileSet


def tile_set(letters):
    letters = tuple(letters.split())
    return TileSet("xx", letters, (1,) * len(letters), (1,) * len(letters))


SPANISH = tile_set("a c ch e h l ll n ñ o")


def test_english_has_the_standard_values_and_98_tiles():
    groups = {"aeioulnrst": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
    expected = {letter: value for letters, value in groups.items() for letter in letters}
    assert dict(zip(ENGLISH.letters, ENGLISH.values, strict=True)) == expected
    assert ENGLISH.write(ENGLISH.pouch()) == (
        "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnooooooooppqrrrrrrsssstttttt"
        "uuuuvvwwxyyz"
    )


@pytest.mark.parametrize(
    ("text", "folded"),
    [("CAFÉ", "cafe"), ("cafe\u0301", "cafe"), ("Straße", "strasse"), ("ｃａｔ", "cat")],
)
def test_case_and_accents_fold_where_no_tile_has_them(text, folded):
    assert ENGLISH.write(ENGLISH.spell(text)) == folded


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_an_accent_that_has_its_own_tile_is_kept(form):
    assert SPANISH.write(SPANISH.spell(unicodedata.normalize(form, "AÑÓ"))) == "año"


def test_a_long_tile_is_one_tile():
    assert [SPANISH.letters[tile] for tile in SPANISH.spell("Calle")] == ["c", "a", "ll", "e"]


def test_a_hand_tells_c_and_h_from_ch():
    apart, together = SPANISH.spell_hand("c h a"), SPANISH.spell_hand("cha")
    assert (len(apart), len(together)) == (3, 2)
    assert (SPANISH.write_hand(apart), SPANISH.write_hand(together)) == ("c h a", "cha")


@pytest.mark.parametrize("character", ["3", "😀", "'", " ", "猫", "™"])
def test_other_characters_are_named(character):
    with pytest.raises(NotATile) as raised:
        ENGLISH.spell(f"a{character}b")
    assert raised.value.character == character


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        ("a a", "distinct"),
        ("A", "lower-case"),
        ("1", "lower-case"),
        ("", "1 to 63"),
        (" ".join(chr(0x3042 + offset) for offset in range(64)), "not 64"),
    ],
)
def test_a_malformed_tile_set_is_refused(letters, cause):
    with pytest.raises(BadInput, match=cause):
        tile_set(letters)

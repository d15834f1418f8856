from random import Random

import pytest

from tests.tournaments.test_pairing import field, played, rounds_of
from wordhall.errors import BadInput
from wordhall.tournaments.pairings import BYE, Pairing
from wordhall.tournaments.standings import standings_of
from wordhall.tournaments.tsh import Entry, read_division, write_division

FILE = """# Division A
Lee, Ann          1650 2 0 3; 412 50 ; board 1 0 1; p12 2 0 1

Bo Diaz 0 1 3 0 ;388 301 50 ; p12 1 1 0
O'Neil,Cy\t1400 0 2 1; -50 399
"""


def test_a_file_as_tsh_writes_it():
    entries, pairings = read_division(FILE.splitlines())
    assert [(it.name, it.rating) for it in entries] == [
        ("Ann Lee", 1650),
        ("Bo Diaz", 0),
        ("Cy O'Neil", 1400),
    ]
    assert pairings == [
        Pairing(1, "2", "1", (388, 412)),
        Pairing(1, "3", None, (-50, 0)),
        Pairing(2, "1", None, BYE),
        Pairing(2, "2", "3", (301, 399)),
        Pairing(3, "1", "3"),
        Pairing(3, "2", None, BYE),
    ]


def test_what_is_written():
    names = ["Ann", "Player 2", "#Cy; Jr", "Di"]
    entries = [Entry(key, name, 0) for key, name in zip("abcd", names, strict=True)]
    pairings = [
        Pairing(1, "b", "a", (388, 412)),
        Pairing(1, "c", "d"),
        Pairing(2, "a", "c", (50, 0), forfeit=True),
        Pairing(2, "b", "d"),
    ]
    assert [*write_division(entries, pairings)] == [
        "Ann 0 2 0; 412 50; p12 2 0\n",
        "Player 2. 0 1 4; 388; p12 1 1\n",
        "Cy, Jr 0 0 0; 0 -50; p12 0 0\n",
        "Di 0 0 2; 0; p12 0 2\n",
    ]


@pytest.mark.parametrize("size", [2, 3, 14, 15])
def test_a_division_comes_back_as_it_went(size):
    chance, players = Random(size), field(size)
    *_, (_, earlier, new) = rounds_of("swiss", players, 6, chance, absence=0.15)
    pairings = earlier + played(new[:1], chance) + new[1:]
    entries, read = read_division(write_division([Entry(it, it, 9) for it in players], pairings))
    names = {it.key: it.name for it in entries} | {None: None}
    named = [Pairing(it.round, names[it.first], names[it.second], it.scores) for it in read]
    assert {*named} == {*pairings}
    assert standings_of(players, named) == standings_of(players, pairings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no players"),
        ("Ann; 400", "Line 1 is not a name"),
        ("Ann 0 2; 400\nBo 0 1; 4OO", "Line 2 is not a name"),
        ("Ann 0 2; 400 300\nBo 0 1; 300", "Line 1 has more scores"),
        ("Ann 0 2; 40000\nBo 0 1; 300", "Line 1 has a score of 40000"),
        ("Ann 0 3; 400\nBo 0 1; 300", "Line 1 has opponent 3 in round 1"),
        ("Ann 0 1; 400", "Line 1 has opponent 1 in round 1"),
        ("Ann 0 2; 400\nBo 0 0; 50", "Line 1 has opponent 2 in round 1"),
        ("Ann 0 2; 400\nBo 0 1;", "Line 2 has no score for round 1"),
        ("Ann 0;\n" * 201, "at most 200 players"),
        ("Ann 0" + " 0" * 101, "at most 100 rounds"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_division(text.splitlines())

"""Training leave values, and finding the table that serves a list."""

import os

import pytest

import wordhall
from tests.support import outside_file, run
from wordhall.search.crossword.engine import Engine
from wordhall.search.crossword.leaves import kinds_of, leaves_for, table_path
from wordhall.search.crossword.training import train_leaves
from wordhall.words.tiles import TileSet


def test_the_shipped_table_serves_other_english_lists():
    pets, built_in = wordhall.word_list(["cat", "dog"]), wordhall.word_list()
    table = leaves_for(pets, pets.tiles)
    assert table.data == leaves_for(built_in, built_in.tiles).data
    worth = dict(zip([*pets.tiles.letters, "?"], table.single_tiles(), strict=True))
    assert worth["?"] > worth["s"] > 0 > worth["q"]


def test_training_repeats_with_any_number_of_threads():
    tiles = TileSet("und", tuple("abc"), (20, 10, 10), (1, 2, 3))
    words = wordhall.WordList.build(tiles, dict.fromkeys(map(tiles.spell, ["ab", "ca", "abba"]), 1))
    one, three = (train_leaves(Engine(words, tiles), [8, 32], 1, n, lambda: None) for n in (1, 3))
    assert one.data == three.data
    assert any(one.data)


@pytest.mark.filterwarnings("ignore::wordhall.SkippedWordsWarning")
def test_a_list_gets_its_own_table_and_a_damaged_one_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHALL_HOME", str(tmp_path))
    file = outside_file("/usr/share/dict/spanish")
    words = wordhall.word_list(file)
    assert leaves_for(words, words.tiles) is None
    trained = run("train", "--words", file, "--games", 20, env=os.environ)
    assert trained.stdout.startswith("Best to keep: ? +")
    assert leaves_for(words, words.tiles).single_tiles()[-1] > 10
    table_path(words, words.tiles).write_bytes(b"junk")
    assert leaves_for(words, words.tiles) is None


@pytest.mark.filterwarnings("ignore::wordhall.SkippedWordsWarning")
def test_built_in_tiles_learn_their_leaves_when_equity_is_first_asked_for(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHALL_HOME", str(tmp_path))
    words = wordhall.word_list(outside_file("/usr/share/dict/spanish"))
    position = wordhall.crossword_position(rack="CASERO?", words=words)
    assert position.plays()
    assert leaves_for(words, words.tiles) is None
    position.best("equity")
    assert leaves_for(words, words.tiles).single_tiles()[-1] > 10


def test_the_rarest_tiles_of_a_large_set_count_as_one():
    letters = tuple(map(chr, range(0x3041, 0x3041 + 63)))
    kinds = kinds_of(TileSet("ja", letters, tuple(range(63)), (1,) * 63))
    assert (len(kinds), len(set(kinds)), len(set(kinds[:30]))) == (64, 35, 1)

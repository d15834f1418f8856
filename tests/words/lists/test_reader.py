import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall import BadInput, SkippedWordsWarning, word_list
from wordhall.words.commonness import Commonness
from wordhall.words.lists import loading, reader
from wordhall.words.lists.reader import read_word_file
from wordhall.words.tiles import ENGLISH, TileSet

CLEAN = "cafe\ncat\ndog\nzebra\n"

SAVED_FORMS = {
    "any case": "CAFE\nCat\ndog\nZeBrA",
    "windows": "café\r\ncat\r\ndog\r\nzebra\r\n".encode("cp1252"),
    "notepad unicode": CLEAN.encode("utf-16"),
    "stray space": "\ufeff cafe\xa0\n\n\tcat \n \ndog\u200b\nzebra\n\n",
    "duplicates": CLEAN + CLEAN.upper(),
    "gzip": gzip.compress(CLEAN.encode()),
    "comments": "# mine\ncafe\ncat # a pet\ndog\nzebra\n",
    "numbered": "1. cafe\n2) cat\n3 dog\n4.zebra\n",
    "bullets": "- cafe\n- cat\n* dog\n• zebra\n",
    "marked definitions": "cafe - a place\ncat: a pet, small\ndog (a pet)\nzebra = a horse\n",
    "bare definitions": "CAFE a small restaurant\nCAT a small pet\nDOG a loud pet\nZEBRA a horse\n",
    "counts": "cafe 10\ncat 1,200\ndog 30\nzebra 2\n",
    "tab counts": "cafe\t10\ncat\t20\ndog\t30\nzebra\t2\n",
    "pairs": "cafe;bar\ncat;gato\ndog;perro\nzebra;cebra\n",
    "definitions with commas": "cafe: a bar, small\ncat: a pet, feline\ndog - loud, loyal\nzebra",
    "three columns": "cafe\tn\tbar\ncat\tn\tgato\ndog\tn\tperro\nzebra\tn\tcebra\n",
    "one line": "cafe, cat, dog, zebra",
    "quoted": '"cafe"\n"cat"\n"dog"\n"zebra"\n',
    "empty columns": "cafe,,\ncat,,\n,,\ndog,,\nzebra,,\n",
    "json": '["cafe", "cat", "dog", "zebra"]',
    "json counts": '{"cafe": 1, "cat": 2, "dog": 3, "zebra": 4}',
    "markdown": "# Mine\n\n1. **cafe**\n2. *cat*\n3. `dog`\n4. zebra\n",
    "hunspell": "4\ncafe/S\ncat/MS\tpo:noun\ndog\nzebra/S\n",
    "id column": "1,cafe\n2,cat\n3,dog\n4,zebra\n",
}

HEADED_FORMS = {
    "title": "Week 3 spelling\n" + CLEAN,
    "header": "Word\n" + CLEAN,
    "columns": 'sep=;\nlevel;word;meaning\neasy;cafe;"a; b"\neasy;cat;x\nhard;dog;y\nhard;zebra;z',
    "long cells": 'word,meaning\ncafe,"a\nsmall\nbar"\ncat,x\ndog,y\nzebra,z\n',
    "other header": "palabra,veces\ncafe,1\ncat,2\ndog,3\nzebra,4\n",
}


def read(content):
    data = content if isinstance(content, bytes) else content.encode()
    return read_word_file(io.BytesIO(data), ENGLISH)


def words_of(reading):
    return sorted(map(ENGLISH.write, reading.uses))


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_list_as_people_save_it_gives_the_clean_words(form):
    reading = read(SAVED_FORMS[form])
    assert (words_of(reading), reading.skipped) == (CLEAN.split(), [])


@pytest.mark.parametrize("form", HEADED_FORMS)
def test_a_title_or_header_is_skipped_and_reported(form):
    reading = read(HEADED_FORMS[form])
    assert (words_of(reading), len(reading.skipped)) == (CLEAN.split(), 1)


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        ("cat dog emu\nfox gnu hen\nowl pig rat\n", "only the first word"),
        ("cat, dog\nemu, fox\n", "only column 1"),
        ("crème\nnaïve\n".encode("cp850"), "Read the file as"),
    ],
)
def test_a_guess_that_leaves_words_out_is_reported(write, content, doubt):
    with pytest.warns(SkippedWordsWarning, match=doubt):
        word_list(write(content))


def test_word_is_a_word_where_nothing_marks_it_as_a_header():
    assert words_of(read("word\ncat\n")) == ["cat", "word"]


def test_entries_that_the_tiles_cannot_spell_are_reported_by_line():
    reading = read(f"cat\n\nice cream\ndon't\nr2d2\n{'a' * 65}\ndog\n")
    assert words_of(reading) == ["cat", "dog"]
    assert [each.line for each in reading.skipped] == [3, 4, 5, 6]


def test_the_warning_comes_from_a_warm_cache_too(write):
    for _ in range(2):
        with pytest.warns(SkippedWordsWarning, match="Skipped 1 entry .line 2"):
            assert list(word_list(write("cat\nr2d2\n"))) == ["cat"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("\n# nothing\n", "is empty"),
        ("123\n", "no word to play with .line 1"),
        (bytes(range(256)), "binary"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(write, content, cause):
    with pytest.raises(BadInput, match=rf"words\.txt: .*{cause}"):
        word_list(write(content))


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        word_list("~nobody-at-all/missing.txt")
    with pytest.raises(BadInput, match="a folder"):
        word_list(tmp_path)


def test_a_file_past_the_size_limit_is_refused(write):
    path = write("cat\n")
    with path.open("r+b") as file:
        file.truncate(loading.LARGEST_LIST + 1)
    with pytest.raises(BadInput, match="limit of 200 MB"):
        word_list(path)


@pytest.mark.parametrize(
    ("owner", "limit", "cause"),
    [(reader, "LARGEST_LIST", "larger"), (reader.LIMITS, "rows", "3 words")],
)
def test_limits_hold_after_unpacking(monkeypatch, owner, limit, cause):
    monkeypatch.setitem(vars(owner), limit, 3)
    with pytest.raises(BadInput, match=cause):
        read(gzip.compress(CLEAN.encode()))


@given(st.binary(max_size=60) | st.text('ab1 ,;\t\n"#-:(é', max_size=60))
def test_any_content_gives_words_or_a_clear_refusal(content):
    try:
        outcome = read(content).uses
    except BadInput as refusal:
        outcome = str(refusal)
    assert outcome


class TestCommonness:
    def levels(self, words):
        return {word: words.commonness(words.tiles.spell(word)).is_common for word in words}

    def test_counts_in_the_file_come_first(self, write):
        words = word_list(write("zax 900\nthe 3\ncat 2\ndog 1\n"))
        assert self.levels(words) == {"zax": True, "the": False, "cat": False, "dog": False}

    def test_a_long_tail_of_equal_counts_is_not_common(self, write):
        words = word_list(write("the 9\n" + "".join(f"{'z' * n} 1\n" for n in range(1, 20))))
        assert sum(self.levels(words).values()) == 1

    def test_an_english_list_borrows_from_the_built_in_one(self):
        words = word_list(["cat", "zax", "xyzzy"])
        assert self.levels(words) == {"cat": True, "zax": False, "xyzzy": False}

    def test_in_another_language_every_word_is_common(self):
        tiles = TileSet("es", ("a", "z"), (1, 1), (1, 1))
        assert loading.make_words(["zaza"], tiles).commonness(b"\1\0\1\0") == Commonness.COMMON


def test_a_short_foreign_list_hears_that_it_has_english_tiles():
    assert "English tiles" in read_word_file(io.BytesIO(b"maison\nvoiture\nchien\noiseau")).notes[0]

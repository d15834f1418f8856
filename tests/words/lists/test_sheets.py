import datetime
import gzip
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.chart import BarChart

from tests import full
from tests.words.files.sheets import WORKBOOKS, ods, parts_of, xls, xlsx, zipped
from wordhall import BadInput
from wordhall.words.files.tables.sheet import sheet_table
from wordhall.words.files.tables.table import Column
from wordhall.words.lists.plain_value import best_word_in
from wordhall.words.lists.reader import read_pasted_words, read_word_file
from wordhall.words.tiles import ENGLISH

WORDS = ["cafe", "cat", "zebra"]
TABLE = [["Id", "Word", "Spanish"], [1, "café", "bar"], [2, "cat", "gato"], [3, "zebra", "cebra"]]
CSV = "\n".join(",".join(map(str, row)) for row in TABLE).encode()

SHEETS = {
    "one column": [[[word] for word in WORDS]],
    "one row": [[WORDS]],
    "a table": [TABLE],
    "a title and gaps": [[["Week 3 spelling"], [], *TABLE[:2], [], *TABLE[2:]]],
    "away from the corner": [[[], *[[None, None, word] for word in WORDS]]],
    "an empty first sheet": [[], TABLE],
    "long cells": [[[word, 'a "long"\ncell; this'] for word in WORDS]],
}


def read(data, **choices):
    return read_word_file(io.BytesIO(data), **choices)


def words_of(reading):
    return list(map(reading.tiles.write, reading.uses))


@pytest.mark.parametrize("form", SHEETS)
@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_sheet_gives_the_clean_words_and_the_best_one(kind, form):
    reading = read(data := WORKBOOKS[kind](*SHEETS[form]))
    assert (words_of(reading), reading.encoding) == (WORDS, None)
    assert best_word_in(io.BytesIO(data)) == ("zebra", 16)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_cells_keep_their_places_and_become_text(kind):
    data = WORKBOOKS[kind]([[], [None, 1.0, 2.5, None, " a "], [], [None, "r2d2"]])
    assert [row[:2] for row in sheet_table(io.BytesIO(data), None).rows] == [
        (2, ["", "1", "2.5", "", "a"]),
        (4, ["", "r2d2"]),
    ]


def test_truth_values_and_dates_are_text():
    data = xlsx([[True, datetime.date(2020, 5, 2)]])
    assert next(sheet_table(io.BytesIO(data), None).rows).cells == ["TRUE", "2020-05-02"]


def test_a_chart_s_own_sheet_is_passed_over():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(TABLE)))
    book.create_chartsheet(index=0).add_chart(BarChart())
    book.save(saved := io.BytesIO())
    assert words_of(read(saved.getvalue())) == WORDS


def test_a_strict_workbook_is_read():
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = b"purl.oclc.org/ooxml/spreadsheetml/main"
    parts = {name: it.replace(usual, strict) for name, it in parts_of(xlsx(TABLE)).items()}
    assert words_of(read(zipped(parts))) == WORDS


@pytest.mark.parametrize("data", [CSV, xlsx(TABLE)], ids=["csv", "xlsx"])
def test_another_column_can_be_chosen(data):
    assert (read(data).column, read(data).columns[2]) == (1, Column("Spanish", "bar, gato, cebra"))
    assert words_of(read(data, column=2)) == ["bar", "gato", "cebra"]
    with pytest.raises(BadInput, match="no column 4: the list has 3 columns"):
        read(data, column=3)


@pytest.mark.parametrize("written", ["1200", "1,200", "1.200", "1 200", "1.2E+03"])
def test_counts_are_read_as_spreadsheets_write_them(written):
    total = written.replace("200", "230").replace("2E", "23E")
    reading = read(f"word;count\ncat;{written}\ndog;30\nTotal;{total}\n".encode())
    assert list(reading.uses.values()) == [1200, 30]
    assert "the sum" in reading.skipped[-1].reason


def test_empty_cells_shift_no_column():
    reading = read(b"id\tword\tnote\n\tcat\tpet\n2\t\tlost\n3\tdog\tpet\n")
    assert words_of(reading) == ["cat", "dog"]
    assert "nothing in the word column" in reading.skipped[-1].reason


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99),
            "has a password, is damaged, or has no sheets",
        ),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 cat}", "rich text"),
        (zipped({"content.xml": ""}), "no sheets"),
        (zipped({"word/document.xml": ""}), "Word document"),
        (zipped({"collection.anki2": ""}), "as a deck"),
        (zipped({"words.txt": "cat"}), "Unpack it"),
        (xlsx([]), "workbook is empty"),
        (xlsx(TABLE)[:-30], "damaged or cut short"),
    ],
    ids=["doc", "pdf", "rtf", "odt", "docx", "apkg", "zip", "empty", "cut"],
)
def test_other_documents_are_refused_by_kind(data, cause):
    with pytest.raises(BadInput, match=cause):
        read(data)


@pytest.mark.parametrize(
    "text", ["cat dog emu", "cat, dog\nemu", "cat,dog\nemu - a bird", "cat\r\ndog\r\nemu,"]
)
def test_typed_words_all_count(text):
    assert words_of(read_pasted_words(text, ENGLISH)) == ["cat", "dog", "emu"]


def test_each_typed_entry_that_is_no_word_is_reported():
    reading = read_pasted_words("blorf, snarf2, ice cream", ENGLISH)
    assert words_of(reading) == ["blorf"]
    assert [each.reason.split(" holds")[0] for each in reading.skipped] == [
        '"snarf2"',
        '"ice cream"',
    ]


def test_nothing_typed_is_no_words_and_a_file_may_be_one_line():
    assert not read_pasted_words(" \n", ENGLISH).uses
    assert words_of(read(b"cat dog emu")) == ["cat", "dog", "emu"]


@st.composite
def damaged(draw, data):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 4)) :]


@st.composite
def damaged_inside(draw, parts):
    name = draw(st.sampled_from(sorted(name for name in parts if "docProps" not in name)))
    return zipped(parts | {name: draw(damaged(parts[name]))})


NOTED = b'# wordhall tiles: {"language": "x", "letters": ["a"], "counts": [9], "values": [1]}\n'
SOUND = [CSV, CSV.decode().encode("utf-16"), gzip.compress(CSV, mtime=0), xlsx(TABLE), xls(TABLE)]


@settings(max_examples=full.count(40, 120), deadline=None, derandomize=True)
@given(
    st.one_of(*map(damaged, SOUND))
    | damaged(NOTED + b"# wordhall commonness: rare\naa\n")
    | damaged_inside(parts_of(xlsx(TABLE)))
    | damaged_inside(parts_of(ods(TABLE)))
)
def test_a_damaged_file_gives_words_or_a_clear_refusal(data):
    try:
        outcome = read(data).uses
    except BadInput as refusal:
        outcome = str(refusal)
    assert outcome

"""Files past a limit are refused by a process that may use only 500 MB."""

import gzip
import io
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.words.files.sheets import ods, parts_of, xls, xlsx, zipped
from wordhall.errors import TooLarge
from wordhall.words.lists import reader

READ_UNDER_A_CAP = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
from wordhall.errors import TooLarge
from wordhall.words.lists.loading import load_words
try:
    load_words(sys.argv[1])
except TooLarge as refusal:
    print(refusal)
"""


def packed(piece, times):
    """gzip files may be joined, so a bomb costs one piece's packing."""
    return gzip.compress(piece) * times


def sheet_of(rows):
    parts = parts_of(xlsx([["cat"]]))
    name = "xl/worksheets/sheet1.xml"
    return zipped(parts | {name: parts[name].replace(b"</sheetData>", rows + b"</sheetData>")})


def stray_cell(column, row):
    return sheet_of(f'<row r="{row}"><c r="{column}{row}"><v>1</v></c></row>'.encode())


def ods_that_repeats(rows, columns):
    parts = parts_of(ods([["cat"]]))
    row = f'<table:table-row table:number-rows-repeated="{rows}">'
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" '
    content = parts["content.xml"].decode().replace("<table:table-row>", row)
    return zipped(parts | {"content.xml": content.replace("<table:table-cell ", cell, 1)})


def sheet_that_claims(size):
    data = xlsx([["cat"]])
    at = data.index(b"PK\x01\x02") + 24
    return data[:at] + size.to_bytes(4, "little") + data[at + 4 :]


FILES = {
    "words": (lambda: b"cat\n" * 5_000_001, "5,000,000 words"),
    "packed words": (lambda: packed(b"cat\n" * 100_000, 51), "5,000,000 words"),
    "words between commas": (lambda: packed(b"ox," * 9999 + b"ox\n", 501), "5,000,000 words"),
    "packed bytes": (lambda: packed((b"a" * 1023 + b"\n") * 1024, 201), "200 MB"),
    "one endless line": (lambda: packed(b"a" * 2**20, 100), "A line is past"),
    "blank lines": (lambda: packed(b"\n" * 2**20, 21), "20,000,000 lines"),
    "junk lines": (lambda: packed(b"r2d2\n" * 100_000, 40), "not words"),
    "sheet bytes": (lambda: sheet_that_claims(201 << 20), "200 MB"),
    "a stray cell": (lambda: stray_cell("F", 1_000_000), "5,000,000 cells"),
    "a stray cell past memory": (lambda: stray_cell("BZ", 1_000_000), "5,000,000 cells"),
    "a sheet's last cell": (lambda: stray_cell("XFD", 1_048_576), "5,000,000 cells"),
    "xls": (lambda: xls([["cat"], *[[]] * 65_534, [None] * 255 + ["x"]]), "5,000,000 cells"),
    "ods": (lambda: ods_that_repeats(100_000, 500), "5,000,000 cells"),
    "a whole ods": (lambda: ods_that_repeats(1_048_576, 16_384), "5,000,000 cells"),
}
# At their real size these take seconds each, so each has a small twin.
SLOW = {
    "words between commas": (b"ox," * 99 + b"ox\n", "1,000 words"),
    "blank lines": (b"\n" * 100, "2,000 lines"),
    "junk lines": (b"r2d2\n" * 10, "100 entries that are not words"),
}


@pytest.mark.parametrize("kind", SLOW)
def test_a_list_past_a_lowered_limit_is_refused(monkeypatch, kind):
    monkeypatch.setattr(reader, "LIMITS", replace(reader.LIMITS, rows=1000, lines=2000))
    monkeypatch.setattr("wordhall.words.lists.parsed._MOST_JUNK", 100)
    piece, limit = SLOW[kind]
    with pytest.raises(TooLarge, match=limit):
        reader.read_word_file(io.BytesIO(piece * 30))


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
@pytest.mark.parametrize(
    "kind", [pytest.param(it, marks=[pytest.mark.full] * (it in SLOW)) for it in FILES]
)
def test_a_list_past_a_limit_is_refused_in_little_memory(write, kind):
    make, limit = FILES[kind]
    command = [sys.executable, "-c", READ_UNDER_A_CAP, write(make())]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert limit in result.stdout, result.stderr[-500:]


def test_cells_that_are_only_formatted_do_not_count():
    data = sheet_of(b'<row r="1048576"><c r="XFD1048576" s="0"/></row>')
    assert len(reader.read_word_file(io.BytesIO(data)).uses) == 1

"""Files past a limit are refused by a process that may use only 500 MB."""

import gzip
import subprocess
import sys

import pytest

from tests.words.files.sheets import parts_of, xlsx, zipped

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
    "sheet cells": (lambda: sheet_of(b"<row>%s</row>" % (b"<c></c>" * 100) * 51_000), "000 cells"),
    "sheet of empty cells": (lambda: sheet_of(b"<row>" + b"<c/>" * 4_000_000 + b"</row>"), "cells"),
    "sheet rows": (lambda: sheet_of(b'<row r="4000000000"><c><v>1</v></c></row>'), "rows"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
@pytest.mark.parametrize("kind", FILES)
def test_a_list_past_a_limit_is_refused_in_little_memory(write, kind):
    make, limit = FILES[kind]
    command = [sys.executable, "-c", READ_UNDER_A_CAP, write(make())]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert limit in result.stdout, result.stderr[-500:]

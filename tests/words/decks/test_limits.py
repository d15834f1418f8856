"""Files past a limit are refused by a process that has too little memory to hold them."""

import gzip
import io
import subprocess
import sys
import zipfile
from itertools import chain, repeat

import pytest
import zstandard

from tests.commands import HANG_SECONDS
from tests.words.decks.samples import collection, read, zipped
from wordhall.words.decks import builder

MEGABYTE = 1 << 20
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
from wordhall import BadInput
from wordhall.words.decks.reader import load_deck
try:
    load_deck(sys.argv[1])
except BadInput as refusal:
    print(refusal.code, refusal)
"""


def filled(head, unit, megabytes):
    return chain([head], repeat(unit * (MEGABYTE // len(unit)), megabytes))


def gzipped(head, unit, megabytes):
    """Gzip members may follow one another, so one megabyte is packed only once."""
    return [gzip.compress(head), gzip.compress(unit * (MEGABYTE // len(unit))) * megabytes]


def zip_bomb():
    with (
        zipfile.ZipFile(
            file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as archive,
        archive.open("collection.anki2", "w") as part,
    ):
        part.writelines(filled(b"", b"\0", 201))
    return [file.getvalue()]


TINY_ITEM = b'{"cue":"a\\"[","response":"b"},'
TOO_LARGE = {
    "gzip": (lambda: gzipped('{"😀'.encode(), b" ", 900), "200 MB"),
    "zip": (zip_bomb, "200 MB"),
    "zstd": (
        lambda: [zipped({"collection.anki21b": zstandard.compress(bytes(MEGABYTE)) * 900})],
        "200 MB",
    ),
    "json": (lambda: filled(b'{"goal_items":[', TINY_ITEM, 190), "100,000 items"),
    "csv": (
        lambda: gzipped(b"", ",".join(["😀" + "a" * 490] * 3).encode() + b"\n", 190),
        "100,000 items",
    ),
    "notes": (
        lambda: [zipped({"collection.anki2": collection(repeat("ab", 100_001))})],
        "100,000 items",
    ),
    "one-line": (lambda: gzipped("😀".encode(), b"a,", 190), "1,000,000 characters"),
    "blank-lines": (lambda: gzipped(b"a,b", b"\n", 190), "2,000,000 lines"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
@pytest.mark.parametrize(
    "kind", [pytest.param(it, marks=[pytest.mark.full] * (it != "one-line")) for it in TOO_LARGE]
)
def test_a_file_past_a_limit_is_refused_in_500_mb(kind, tmp_path):
    pieces, limit = TOO_LARGE[kind]
    with (path := tmp_path / "deck").open("wb") as file:
        file.writelines(pieces())
    result = subprocess.run(
        [sys.executable, "-c", CAPPED, path],
        capture_output=True,
        text=True,
        timeout=HANG_SECONDS,
        check=False,
    )
    path.unlink()
    assert (result.stdout.split(" ")[0], result.stderr) == ("too_large", "")
    assert limit in result.stdout


def test_a_deck_at_the_limit_is_read_and_its_header_does_not_count(monkeypatch):
    monkeypatch.setitem(vars(builder.LIMITS), "rows", 2)
    assert len(read("Word,Meaning\ngato,cat\nperro,dog").deck.items) == 2

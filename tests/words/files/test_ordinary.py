"""Small files in the shapes of real ones, each of a kind that is easy to misread."""

import io
import json
from pathlib import Path

import pytest

from tests.words.decks.samples import pairs, read
from wordhall.words.lists.reader import read_word_file

FOLDER = Path(__file__).with_name("ordinary")
CASES = json.loads((FOLDER / "cases.json").read_bytes())


@pytest.mark.parametrize("resaved", [False, True], ids=["clean", "windows"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_it_reads_right_at_the_first_try(case, resaved):
    content = (FOLDER / case["file"]).read_bytes()
    if resaved:
        content = content.decode().replace("\n", "\r\n").encode("utf-16")
    if case["as"] == "words":
        reading = read_word_file(io.BytesIO(content))
        assert len(reading.uses) == case["words"]
        assert case.get("tiles") in (None, reading.tiles.language)
    else:
        found = [sorted(pair, key=str.isdigit) for pair in pairs(read(content))]
        assert found == case["items"]

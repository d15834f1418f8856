import json

import pytest

from wordhall import BadInput
from wordhall.words.files.letter_values import load_values
from wordhall.words.tiles import ENGLISH

VALUES = {letter: number for number, letter in enumerate(ENGLISH.letters)}


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(VALUES),
        json.dumps(VALUES).upper(),
        json.dumps(VALUES, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(VALUES).encode("utf-16"),
        json.dumps({letter: float(value) for letter, value in VALUES.items()}),
        json.dumps({f" {letter}": str(value) for letter, value in VALUES.items()}),
    ],
)
def test_a_file_as_people_save_it_gives_its_values(write, content):
    assert load_values(write(content), ENGLISH).values == tuple(range(26))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps({k: v for k, v in VALUES.items() if k != "q"}), "no value for Q"),
        *[
            (json.dumps(VALUES | {"q": bad}), "value of Q must be a whole number from 0 to 100")
            for bad in (1.5, -1, 101, "ten", True, None, [1], float("nan"))
        ],
        (json.dumps(VALUES | {"Q": 99}), "two different values for Q"),
        ('{"a": 1, "a": 2}', "two different values"),
        (json.dumps(VALUES | {"?": 0}), "not a tile"),
        ("[1, 2]", "an object"),
        ("[" * 50_000, "an object"),
        ('{"a": 1,\n oops}', "Line 2 is not valid JSON"),
        ("", "empty"),
        (" " * 70_000, "limit of 64 KB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(write, content, cause):
    with pytest.raises(BadInput, match=rf"values\.json: .*{cause}"):
        load_values(write(content, "values.json"), ENGLISH)

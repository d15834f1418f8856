import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import goal_json, known_answers
from tests.words.decks.samples import read as parse_goal
from wordhall import BadInput, MemoryGame
from wordhall.words.decks import builder
from wordhall.words.decks.deck import Phrase
from wordhall.words.decks.reader import load_deck

PETS = goal_json(("猫", "cat"), ("犬", "dog"))


def pairs(goal):
    return [(item.cue.text, item.response.text) for item in goal.deck.items]


@pytest.mark.parametrize(("name", "size"), [("goal-470263.json", 100), ("goal-789707.json", 119)])
def test_real_goals_are_read_whole_and_fill_the_largest_board(name, size):
    path = known_answers(f"decks/{name}")
    goal = load_deck(path)
    assert (len(goal.deck.items), goal.skipped) == (size, ())
    assert size == 119 or pairs(goal)[0] == ("have", "持っている")
    assert MemoryGame(path, pairs=24).view.pairs == 24


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_encoding_gives_the_same_deck(write, encoding):
    text = goal_json(("ねこ", " cat\n"), ("犬", "dog"))
    assert pairs(load_deck(write(text.encode(encoding)))) == [("ねこ", "cat"), ("犬", "dog")]


def test_the_other_export_shape_is_read(write):
    items = [
        {"cue": {"content": {"text": c}}, "response": {"content": {"text": r}}}
        for c, r in ("猫c", "犬d")
    ]
    goal = load_deck(write(json.dumps({"items": items}), "mine.json"))
    assert (goal.deck.title, goal.deck.items[0].cue) == ("mine", Phrase("猫", "ja"))


def test_b_marks_the_word_and_other_markup_is_text():
    goal = json.loads(goal_json(("<i>猫</i>", "cat"), ("犬", "dog")))
    goal["goal_items"][0]["sentences"] = [None, {"cue": {"text": "A <b>cat</b> &amp; I"}}]
    item = parse_goal(json.dumps(goal)).deck.items[0]
    said = item.sentences[0].cue
    assert (item.cue.text, said.text, said.marked) == ("<i>猫</i>", "A cat & I", "cat")


def test_each_skipped_item_is_reported():
    goal = parse_goal(goal_json(("猫", "cat"), (None, "x"), ("猫", "cat"), ("犬", "dog")))
    assert [(each.item, each.reason[:10]) for each in goal.skipped] == [
        (2, "its cue ha"),
        (3, "it repeats"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ('{"title":\n cat}', "Line 2 is not valid JSON"),
        ('{"goal_items": 1}', "not an iKnow goal"),
        ("[]", "empty"),
        ('{"goal_items": []}', "this has 0"),
        (goal_json(("猫", "cat"), ("ネコ", "Cat")), "at least 2 distinct items, and this has 1"),
    ],
)
def test_a_file_that_is_no_deck_is_refused(write, content, cause):
    with pytest.raises(BadInput, match=cause):
        load_deck(write(content))


def test_a_deck_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setitem(vars(builder.LIMITS), "rows", 1)
    with pytest.raises(BadInput, match="limit of 1 items"):
        parse_goal(PETS)


KEYS = st.sampled_from(
    ["item", "cue", "response", "text", "content", "sentences", "transliterations"]
)
JUNK = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(JUNK)
def test_a_damaged_item_is_taken_or_reported(junk):
    goal = json.loads(PETS)
    goal["goal_items"].append(junk)
    read = parse_goal(json.dumps(goal))
    assert len(read.deck.items) + len(read.skipped) == 3

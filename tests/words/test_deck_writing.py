import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import goal_json, known_answers
from tests.words.deck_samples import SPANISH, pairs, read
from wordhall import BadInput
from wordhall.words.deck import Deck, Item, Phrase
from wordhall.words.decks.gathering import tidy
from wordhall.words.decks.writing import Row, deck_csv, new_goal, revise_goal
from wordhall.words.goal_file import built_in_decks, built_in_source

SOURCE = goal_json((None, "unreadable"), *SPANISH, SPANISH[0])
AWKWARD = [
    "a <b> &amp; c",
    "<b>x</b>",
    "=1+1",
    "'=1",
    "-ing",
    "@",
    '"',
    ",",
    ";",
    " - ",
    "猫[ねこ]",
    "7",
]
TEXTS = (
    st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), min_size=1, max_size=3)
    .map(lambda parts: tidy("".join(parts)))
    .filter(bool)
)


@st.composite
def decks(draw):
    def phrase(text, language):
        return Phrase(text, language, draw(st.none() | TEXTS))

    rows = draw(st.lists(st.tuples(TEXTS, TEXTS), unique=True, max_size=4))
    plain = [Item(Phrase(cue, "pt-br"), Phrase(reply, "ja")) for cue, reply in SPANISH[:2]]
    items = tuple(Item(phrase(cue, "pt-br"), phrase(reply, "ja")) for cue, reply in rows)
    return Deck(draw(TEXTS), (*plain, *items))


@given(decks())
def test_export_then_import_is_lossless(deck):
    assert read(new_goal(deck)).deck == deck
    text = "".join(deck_csv(deck))
    assert read(text).deck.items == deck.items
    assert not any(
        cell.startswith((*"=+-@",)) for row in csv.reader([*text.split("\r\n")]) for cell in row
    )


def test_a_built_in_deck_exports_whole():
    assert read(built_in_source("food")).deck == built_in_decks()["food"]


@pytest.mark.parametrize("name", ["goal-470263.json", "goal-789707.json"])
def test_a_real_goal_keeps_everything_through_swaps(name):
    content = known_answers(f"decks/{name}").read_bytes()
    plain, swapped = read(content), read(content, swap=True)
    assert swapped.deck.items[0].cue == plain.deck.items[0].response
    assert json.loads(read(swapped.source, swap=True).source) == json.loads(
        plain.source.replace("\xa0", " ")
    )


def test_an_edit_counts_the_decks_items_and_not_the_files():
    change, add = {1: Row(" a <b> ", "r", "&amp;")}, [Row("sol", None, "sun")]
    goal = revise_goal(
        SOURCE, title="<b>New", cue_language="es", change=change, add=add, remove=[0]
    )
    assert pairs(goal) == [("a <b>", "&amp;"), *SPANISH[2:], ("sol", "sun")]
    assert (goal.deck.title, goal.deck.items[0].cue) == ("<b>New", Phrase("a <b>", "es", "r"))
    assert {item.cue.language for item in goal.deck.items} == {"es"}


def test_an_edit_keeps_media_and_unknown_keys_but_not_stale_romaji():
    goal = json.loads(built_in_source("food"))
    goal["mine"] = "\ud800"
    goal["goal_items"][0]["sound"] = "a.mp3"
    revised = revise_goal(json.dumps(goal), change={0: Row("水", "みず", "water!")})
    kept = json.loads(revised.source.encode())
    assert (kept["mine"], kept["goal_items"][0]["sound"]) == ("\ud800", "a.mp3")
    assert revised.deck.items[0].cue == Phrase("水", "ja", "みず")
    assert revised.deck.items[1:] == built_in_decks()["food"].items[1:]


def test_the_other_export_shape_can_be_edited():
    items = [{"cue": {"content": {"text": a}}, "response": b} for a, b in SPANISH]
    goal = revise_goal(json.dumps({"items": items}), change={0: Row("sol", None, "sun")})
    assert pairs(goal) == [("sol", "sun"), *SPANISH[1:]]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"add": [Row("sol", None, " ")]}, "response has no text"),
        ({"change": {0: Row("a" * 501, None, "b")}}, "more than 500"),
        ({"add": [Row("a", "r" * 501, "b")]}, "reading has more than 500"),
        ({"add": [Row("el niño", None, "the boy")]}, "already has"),
        ({"change": {0: Row("el corazón", None, "the heart")}}, "already has"),
        ({"remove": [0, 1, 2]}, "at least 2"),
        ({"remove": [4]}, "no item 5"),
        ({"remove": [-1]}, "no item"),
        ({"title": " "}, "needs a title"),
        ({"cue_language": "?"}, "not a language code"),
    ],
)
def test_a_bad_edit_is_refused(edit, cause):
    with pytest.raises(BadInput, match=cause):
        revise_goal(SOURCE, **edit)

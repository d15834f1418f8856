import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import goal_json, known_answers
from tests.words.decks.samples import SPANISH, goal_of, read
from wordhall import BadInput
from wordhall.words.decks.builder import DeckBuilder
from wordhall.words.decks.built_in import built_in_decks, built_in_goal
from wordhall.words.decks.deck import Deck, Item, Phrase
from wordhall.words.decks.editing import Typed, edited
from wordhall.words.decks.identity import carried_over
from wordhall.words.decks.iknow import Original
from wordhall.words.decks.writer import deck_csv, deck_goal
from wordhall.words.files.tables.cells import tidy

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
    builder = DeckBuilder()
    for item in (*plain, *items):
        builder.take(item)
    return builder.deck(draw(TEXTS))


@given(decks())
def test_export_then_import_is_lossless(deck):
    assert read("".join(deck_goal(deck, Original(), {}.get))).deck == deck
    text = "".join(deck_csv(deck))
    assert read(text).deck.items == deck.items
    assert not any(
        cell.startswith((*"=+-@",)) for row in csv.reader([*text.split("\r\n")]) for cell in row
    )


def test_a_built_in_deck_exports_whole():
    assert read("".join(deck_goal(*built_in_goal("food"), {}.get))).deck == built_in_decks()["food"]


@pytest.mark.parametrize("name", ["goal-470263.json", "goal-789707.json"])
def test_a_real_goal_keeps_everything_through_swaps(name):
    content = known_answers(f"decks/{name}").read_bytes()
    plain, swapped = read(content), read(content, swap=True)
    assert swapped.deck.items[0].cue == plain.deck.items[0].response
    again = json.loads(goal_of(read(goal_of(swapped), swap=True)))
    given = json.loads(content.decode("utf-8-sig").replace("\xa0", " "))
    assert [each | {"position": 0} for each in again["goal_items"]] == [
        each | {"position": 0} for each in given["goal_items"]
    ]


def test_an_edit_keeps_addresses_unknown_keys_and_unread_entries_but_not_stale_romaji():
    goal = json.loads(goal_json((None, "unreadable"), ("猫", "cat"), ("犬", "dog")))
    goal["mine"] = "\ud800"
    goal["goal_items"][1] |= {"sound": "a.mp3"}
    reading = read(json.dumps(goal))
    items = (edited(reading.deck.items[0], Typed("水", "<b>", "みず")), reading.deck.items[1])
    text = "".join(deck_goal(Deck("New", items), reading.original, {}.get))
    kept = json.loads(text.encode())
    assert (kept["mine"], kept["goal_items"][0]["sound"]) == ("\ud800", "a.mp3")
    assert (read(text).deck.items, len(read(text).skipped)) == (items, 1)
    assert items[0].cue == Phrase("水", "ja", "みず", "mizu")


def test_the_other_export_shape_can_be_edited():
    entries = [{"cue": {"content": {"text": a}}, "response": b} for a, b in SPANISH]
    reading = read(json.dumps({"items": entries}))
    items = tuple(edited(each, Typed(each.cue.text + "s", each.id)) for each in reading.deck.items)
    assert read("".join(deck_goal(Deck("", items), reading.original, {}.get))).deck.items == items


def test_a_response_keeps_its_reading_until_it_is_changed():
    item = read("cat,猫,ねこ\ndog,犬,いぬ").deck.items[0]
    assert edited(item, Typed("a cat", "猫")).response == item.response
    assert edited(item, Typed("cat", "子猫")).response == Phrase("子猫", "ja")
    assert edited(item, Typed("cat", "子猫", None, "こねこ")).response.romaji == "koneko"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (Typed("sol", " "), "response has no text"),
        (Typed("a" * 501, "b"), "more than 500"),
        (Typed("a", "b", "r" * 501), "reading has more than 500"),
    ],
)
def test_a_bad_edit_is_refused(typed, cause):
    with pytest.raises(BadInput, match=cause):
        edited(built_in_decks()["food"].items[0], typed)


def test_a_newer_file_s_items_keep_their_ids_however_it_numbers_them():
    def numbered(*rows):
        return [Item(Phrase(a, "es"), Phrase(b, "en"), id=str(n)) for n, (a, b) in enumerate(rows)]

    old = numbered(
        ("banco", "bank"), ("banco", "bench"), ("gato", "cat"), ("pes", "fish"), ("a", "b")
    )
    new = numbered(
        ("pez", "fish"), ("banco", "bench"), ("gato", "a cat"), ("banco", "bank"), ("c", "d")
    )
    ids = [each.id for each in carried_over(old, new)]
    assert ids[:4] == ["3", "1", "2", "0"]
    assert ids[4] not in {each.id for each in old}

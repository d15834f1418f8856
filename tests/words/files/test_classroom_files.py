"""Worksheets, workbooks and pastes as teachers make them."""

import io

import pytest

from tests.words.decks.samples import pairs, read
from tests.words.files.sheets import xlsx
from wordhall import BadInput
from wordhall.words.decks.reader import DeckChoices, read_deck
from wordhall.words.language import guess_language
from wordhall.words.lists.reader import read_word_file

PAIRS = [("Hund", "dog"), ("Tür", "door"), ("Apfel", "apple"), ("Haus", "house")]


def lines(form, end="\n"):
    return "".join(form.format(*pair, n=n) + end for n, pair in enumerate(PAIRS, 1))


def read_list(data):
    reading = read_word_file(io.BytesIO(data.encode() if isinstance(data, str) else data))
    return list(map(reading.tiles.write, reading.uses)), reading


DECKS = {
    "one line": lines("{},{}", end=";"),
    "aligned with spaces": lines("{:12}{}"),
    "numbered with tabs": lines("{n}. {}\t{}"),
    "arrows": lines("{} → {}"),
    "equals signs": lines("{}={}"),
    "wide commas": lines("{}，{}"),
    "wide spaces": lines("{}\u3000{}"),
    "dashes with no spaces": lines("{}—{}"),
    "Word's bullets": lines("\uf0b7 {} - {}"),
    "hyphens": lines("{}-{}"),
    "meanings in nested bullets": lines("- {}\n  - {}"),
    "labelled meanings": lines("- **{}**\n    - Meaning: {}\n    - Type: noun"),
    "nested examples": lines(
        "{n}. {} - {}\n\t* Es ist gut. - It is good.\n\t* Wo ist es? - Where?"
    ),
    "under headings": "- A\n  - Hund: dog\n  - Tür: door\n- B\n  - Apfel: apple\n  - Haus: house",
    "indented under a title": "Week 3\n" + lines("  - {} - {}"),
    "a column headed Number": "Number,German,English\n" + lines("{n},{},{}"),
    "notes under any name": "de,zusatz,en\n" + lines("{},see page {n},{}"),
    "a unit column": lines("Unit 1,{},{}"),
    "a part of speech": lines("{},n.,{}"),
    "a phrasebook": lines("German,English,{},{}"),
    "a title in two cells": "Year 7 French,Autumn term\nGerman,English\n" + lines("{},{}"),
    "a Russian header": "Слово;Перевод\n" + lines("{};{}"),
    "a Polish header": "Słówko;Tłumaczenie\n" + lines("{};{}"),
}
COVERS = {
    "prose": [["Year 7 German"], ["Mrs Smith"], ["Learn these by Friday"]],
    "a form": [["Teacher:", "Smith"], ["Class:", "7B"], ["Term:", "Autumn"]],
    "a title": [["German"]],
}
LISTS = {
    "articles": "der Hund\ndie Tür\nder Apfel\ndas Haus",
    "articles in a column": lines("der {};{}"),
    "two numbered columns": "1. Hund\t3. Tür\n2. Apfel\t4. Haus",
    "numbered on one line": lines("{n}) {}", end=" "),
    "Word's bullets": lines("\uf0b7\t{}"),
    "boxes to tick": lines("☐ {}"),
    "a blank for the name": "Name: ______\n" + lines("{n}. {}"),
    "a language as the header": "Deutsch\nhund\ntür\napfel\nhaus",
    "hyphens": lines("{}-{}"),
    "details in nested bullets": lines("- {}\n  - Meaning: {}\n  - Unit: {n}"),
    "under headings": "- Pets\n  - Hund\n  - Tür\n- Others\n  - Apfel\n  - Haus",
    "languages as headers": "German,English\n" + lines("{},{}"),
}


@pytest.mark.parametrize("form", DECKS)
def test_a_deck_gives_the_clean_pairs(form):
    reading = read(DECKS[form])
    assert [(item.cue.text, item.response.text) for item in reading.deck.items] == PAIRS
    assert reading.choices.response_language == "en"


@pytest.mark.parametrize("form", LISTS)
def test_a_list_gives_the_clean_words(form):
    assert read_list(LISTS[form])[0] == ["hund", "tür", "apfel", "haus"]


@pytest.mark.parametrize("form", COVERS)
def test_a_cover_sheet_is_passed_over_and_reported(form):
    data, note = xlsx(COVERS[form], PAIRS), 'Read only the sheet "Sheet1", not "Sheet".'
    assert pairs(read(data)) == pairs(read(xlsx(PAIRS)))
    assert note in read(data).notes
    words, reading = read_list(data)
    assert (words[0], note in reading.notes, reading.doubts[0]) == ("hund", True, "sheet")


def test_a_refusal_names_the_sheet_that_was_read():
    with pytest.raises(BadInput, match='Read only the sheet "Sheet"'):
        read(xlsx([["cat"], ["dog"], ["emu"]], PAIRS), spelling=False)


def test_any_sheet_can_be_chosen_by_its_title():
    data = xlsx(*[PAIRS[:3]] * 11, PAIRS)
    deck = read_deck(io.BytesIO(data), "", DeckChoices(sheet=" sheet11"))
    words = read_word_file(io.BytesIO(data), sheet="Sheet11")
    assert (len(deck.deck.items), len(words.uses)) == (4, 4)
    assert (deck.choices.sheet, words.sheet, len(deck.sheets)) == ("Sheet11", "Sheet11", 12)
    assert deck.notes[0].endswith('"Sheet9" or 1 more.')


@pytest.mark.parametrize(
    ("data", "cause"),
    [(xlsx(PAIRS, []), 'Choose from "Sheet"\\.'), (b"a,b\nc,d", "Only a workbook")],
    ids=["xlsx", "csv"],
)
def test_a_sheet_that_is_not_there_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_deck(io.BytesIO(data), "", DeckChoices(sheet="Sheet1"))
    with pytest.raises(BadInput, match=cause):
        read_word_file(io.BytesIO(data), sheet="Sheet1")


def test_a_hidden_sheet_is_named_but_not_preferred():
    reading = read(xlsx(PAIRS[:3], PAIRS, hidden=[PAIRS[:3]]))
    assert (len(reading.deck.items), reading.sheets) == (4, ("Sheet", "Sheet1"))


def test_a_skipped_title_is_quoted():
    assert '"Unit 3"' in read("Unit 3\n" + lines("{} - {}")).skipped[0].reason


def test_marks_within_cells_part_nothing():
    first = read("8:15–8:30,a=b\nParis–Rome,c=d\n").deck.items[0]
    assert (first.cue.text, first.response.text) == ("8:15–8:30", "a=b")


def test_a_count_that_is_no_number_is_reported():
    _, reading = read_list("word;count\ncat;3,5\ndog;n/a\nemu;7\nfox;")
    assert list(reading.uses.values()) == [3.5, 0, 7, 0]
    assert reading.notes == ["Took counts that are no numbers as 0, as on line 3."]


@pytest.mark.parametrize("texts", [["Back for Car", "back extra"], ["dog", "door", "street"]])
def test_everyday_english_is_known_by_its_words(texts):
    assert guess_language(texts) == "en"


def test_kanji_are_japanese_by_their_readings_and_otherwise_in_doubt():
    assert read("犬,いぬ,dog\n猫,ねこ,cat").choices.cue_language == "ja"
    assert "Chinese was assumed" in read("犬,dog\n猫,cat").notes[0]

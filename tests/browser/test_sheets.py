"""Sheets as they come out of the browser's printing. With `SCREENSHOTS`, the PDFs are kept."""

import logging
import os
import re
from io import BytesIO
from pathlib import Path
from subprocess import getoutput
from unicodedata import normalize

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_fits, assert_sound, button, go
from tests.site.classes.school import School

SPANISH = """la manzana,apple|el plátano,banana|la naranja,orange|el queso,cheese|la leche,milk|\
el pan,bread|el huevo,egg|la mantequilla,butter|el pollo,chicken|el pescado,fish|el arroz,rice|\
la ensalada,salad|el azúcar,sugar|la cebolla,onion|el tomate,tomato|la zanahoria,carrot|\
el helado,ice cream|la galleta,biscuit|el desayuno,breakfast|la piña,pineapple"""
PAIRS = dict(pair.split(",") for pair in SPANISH.split("|"))
PAGES = {"list": 1, "test": 4, "cover": 2, "cards": 4, "bingo": 9, "search": 2, "crossword": 2}
PAPERS = {"A4": 595, "Letter": 612}

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on each variable font


@pytest.fixture
def deck(guest):
    text = "Spanish,English\n" + SPANISH.replace("|", "\n")
    return guest.call("POST", "/decks", content=text, params={"title": "Food <b>"}).json()["name"]


def printed(page, name, paper="A4"):
    """Each page, once the sheet that was asked for is there."""
    expect(button(page, "Print")).to_be_enabled()
    page.evaluate("document.fonts.ready")
    pdf = page.pdf(format=paper, display_header_footer=True)
    if folder := os.environ.get("SCREENSHOTS"):
        (Path(folder) / f"{name}-{paper}.pdf").write_bytes(pdf)
    pages = pdfplumber.open(BytesIO(pdf)).pages
    for each in pages:
        assert each.width == pytest.approx(PAPERS[paper], abs=1)
        assert {char["non_stroking_color"] for char in each.chars} <= {(0, 0, 0), (0,)}
        assert all(30 < char["x0"] < char["x1"] < each.width - 30 for char in each.chars)
        assert not re.search("Print|Wordhall|127.0.0.1", each.extract_text())
    return pages


def texts(pages):
    # A font may give a kanji's glyph back as its radical.
    return [normalize("NFKC", " ".join(page.extract_text().split())) for page in pages]


def centre_of(page, text):
    (found,) = page.search(rf"\b{text}\b")
    return (found["x0"] + found["x1"]) / 2, (found["top"] + found["bottom"]) / 2


@pytest.mark.parametrize("paper", PAPERS)
def test_each_kind_is_black_on_white_with_nothing_of_the_site(visit, deck, paper):
    page, sheets = visit(f"/print/{deck}", theme="dark"), {}
    for kind in PAGES:
        go(page, f"/print/{deck}?kind={kind}&seed=3")
        sheets[kind] = printed(page, kind, paper)
    assert {kind: len(pages) for kind, pages in sheets.items()} == PAGES
    (listed,) = texts(sheets["list"])
    assert all(f"{word} {meaning}" in listed for word, meaning in PAIRS.items())
    assert listed.startswith("Food <b>")

    first, second, *keys = texts(sheets["test"])
    orders = [sorted(PAIRS, key=lambda word: it.index(f" {PAIRS[word]}")) for it in (first, second)]
    assert orders[0] != orders[1]
    for order, blank, key in zip(orders, (first, second), keys, strict=True):
        assert not any(word in blank for word in PAIRS)
        assert all(f"{at} {PAIRS[word]} {word}" in key for at, word in enumerate(order, 1))

    for at, (word, meaning) in enumerate(PAIRS.items()):
        front, back = sheets["cards"][2 * (at // 12) :][:2]
        (x, y), (behind, level) = centre_of(front, word.split()[-1]), centre_of(back, meaning)
        assert abs(front.width - x - behind) < 20 > abs(y - level)

    puzzle, key = texts(sheets["crossword"])
    assert all(re.search(rf"\d+ {meaning} \(\d+\)", puzzle) for meaning in PAIRS.values())
    assert ("Ñ" in puzzle, "Ñ" in key, "Ñ" in texts(sheets["search"])[0]) == (False, True, True)
    assert all(f"{PAIRS[word]} {word}" in texts(sheets["bingo"])[-1] for word in PAIRS)


def test_japanese_has_its_readings_and_its_grids_are_in_kana(visit, guest):
    if "style" not in getoutput("fc-list :lang=ja"):
        pytest.skip("this machine has no Japanese font")
    page = visit("/print/animals")
    page.evaluate("localStorage['wordhall.script'] = '\"romaji\"'")
    page.reload()
    sheets = {}
    for kind in PAGES:
        go(page, f"/print/animals?kind={kind}")
        sheets[kind] = ["".join(it.split()) for it in texts(printed(page, f"japanese-{kind}"))]
    assert all(
        {*"犬いぬ猫ねこ"} <= {*"".join(sheets[it])} for it in ("list", "test", "cover", "cards")
    )
    sheet = guest.get("/decks/animals/sheet", kind="crossword").json()
    key, _, left_out = sheets["crossword"][1].partition("Leftout")
    assert {letter for row in sheet["grid"]["rows"] for letter in row if letter} <= {*key}
    assert not re.search("[一-鿿]", key)
    assert (
        left_out.split(":")[1].partition("Model")[0].count(",") + 1
        == len(sheet["grid"]["left_out"])
        > 0
    )


def test_a_class_s_spellings_are_printed_and_made_again_from_the_address(visit, server):
    text = "their - It is their dog.\nseparate - Keep them separate.\nnecessary\nbelieve\nFebruary"
    with server.client() as client:
        school = School(client)
        made = school.teacher.call("POST", "/decks", content=text, params={"spelling": True})
        school.assign(title="Pets")
        school.assign(title="Week 3", deck=made.json()["name"])
    page = visit(school.path, "phone", player=school.teacher)
    page.get_by_role("link", name="Print").click()
    button(page, "Look, cover, write, check").click()
    assert "It is their dog." in texts(printed(page, "spellings-cover"))[0]
    assert_sound(page, "sheet")
    button(page, "Crossword").click()
    before = printed(page, "spellings-crossword")
    page.evaluate("Math.random = () => 0.5")  # five words have few layouts, so some seeds agree
    button(page, "Shuffle").click()
    shuffled = printed(page, "shuffled")
    assert_fits(page, "sheet-crossword")
    again = printed(visit(page.url, player=school.teacher), "again")
    assert texts(before) != texts(shuffled) == texts(again)
    assert "separate" not in texts(again)[0]
    page.get_by_label("Deck").select_option("Pets")
    expect(page.get_by_text("bear (3)")).to_be_visible()

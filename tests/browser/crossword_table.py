"""Finding things at the crossword table, and words to play there."""

import re

from playwright.sync_api import expect

import wordhall
from tests.browser.screens import start

TITLE = "Crossword"


def view_of(page):
    expect(page.get_by_role("grid", name="Board").first).to_be_visible()
    return page.request.get(f"/api/v1/games/{page.url.split('/')[-1].split('?')[0]}").json()["view"]


def real_letters(page):
    return "".join(tile["letter"] for tile in view_of(page)["rack"]).upper()


def start_with_a_word(page, **fields):
    """Racks are random, so this deals until one spells a word without a blank, and returns it."""
    while True:
        start(page, TITLE, **fields)
        if plays := wordhall.crossword_position(rack=real_letters(page)).plays():
            return plays[0].word
        page.goto("/")


def non_word(page):
    letters = real_letters(page)
    position = wordhall.crossword_position(rack=letters)
    orders = (letters[turn:] + letters[:turn] for turn in range(len(letters)))
    return next(word for word in orders if not position.is_legal(f"8H {word}"))


def square(page, name):
    return page.get_by_role("gridcell", name=re.compile(f"^{name},")).first


def across(word):
    """Each letter with its square, from the centre."""
    return [(letter, f"{column}8") for letter, column in zip(word, "HIJKLMN", strict=False)]


def rack(page):
    return page.get_by_role("list", name="Your rack").get_by_role("button")


def rack_order(page):
    expect(rack(page)).to_have_count(7)
    return rack(page).evaluate_all("tiles => tiles.map((tile) => tile.ariaLabel)")


def tile(page, letter):
    return page.get_by_role("button", name=re.compile(f"^{letter}, \\d+ points?$")).first


def pending(page):
    return page.get_by_role("gridcell", name="not played yet")


def sheet(page):
    return page.get_by_role("region", name="Score sheet").locator("tbody tr")


def type_at_centre(page, text):
    square(page, "H8").click()
    page.keyboard.type(text)


def heard(page, text):
    return page.get_by_role("status").filter(has_text=text)

"""Finding things at the crossword table, and words to play there."""

import re
from itertools import product
from string import ascii_lowercase

from playwright.sync_api import expect

TITLE = "Crossword"


def view_of(page):
    expect(page.get_by_role("grid", name="Board").first).to_be_visible()
    return page.request.get(f"/api/v1/games/{page.url.split('/')[-1].split('?')[0]}").json()["view"]


def real_tiles(page):
    return [tile for tile in view_of(page)["rack"] if tile["letter"]]


def real_letters(page):
    return "".join(tile["letter"] for tile in real_tiles(page)).upper()


def short_words(player):
    """A list in which any two or three letters are a word and no more are, so any rack will do."""
    words = ("".join(each) for size in (2, 3) for each in product(ascii_lowercase, repeat=size))
    made = player.call("POST", "/lists", content="\n".join(words), params={"tiles": "en"})
    return made.json()["name"]


def short_word(page):
    return real_letters(page)[:3]


def non_word(page):
    return real_letters(page)[:4]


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

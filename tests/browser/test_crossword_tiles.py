"""Blanks, long tiles, a dragging finger, overtime and imported records."""

import re
import time
from email.utils import formatdate

from playwright.sync_api import expect

from tests.browser.crossword_table import pending, sheet, square, type_at_centre
from tests.browser.screens import assert_sound, button

RECORD = """\
#player1 ada Ada
#player2 bo Bo
#title Club night
>ada: ACEFTXY 8D FACET +28 28
#note Keeps X and Y.
>bo: EIIJNOR I7 REJOIN +33 33
"""


def post(page, path, **request):
    answer = page.request.post(f"/api/v1{path}", **request)
    assert answer.ok, answer.text()
    return answer.json()


def as_guest(page):
    post(page, "/guests")
    return page


def open_game(page, wanted=None, **options):
    """Deals until the rack has one of the `wanted` letters, and returns that letter."""
    while True:
        body = {"kind": "crossword", "seats": ["you", "casual"], "options": options}
        game = post(page, "/games", data=body)
        letters = [tile["letter"] for tile in game["view"]["rack"]]
        if found := [letter for letter in letters if wanted is None or letter in wanted]:
            page.goto(f"/play/{game['id']}")
            return found[0]


def test_blanks_long_tiles_and_accents_in_spanish(visit):
    page = as_guest(visit())
    words = "niño\nchorro\nllave\nañadir\nperro\ncaña\n"
    name = post(page, "/lists?title=Palabras", data=words.encode())["name"]

    long_tile = open_game(page, {"ch", "ll", "rr"}, words=name)
    type_at_centre(page, long_tile)
    expect(pending(page)).to_have_accessible_name(re.compile(f"^H8, {long_tile.upper()}, "))

    open_game(page, {""}, words=name)
    type_at_centre(page, "?á")
    expect(pending(page)).to_have_accessible_name("H8, Blank A, not played yet")
    page.keyboard.press("Escape")
    button(page, "Blank").first.click()
    square(page, "I8").click()
    assert_sound(page, "crossword-blank")
    button(page.get_by_role("dialog"), "Ñ").click()
    expect(pending(page)).to_have_accessible_name("I8, Blank Ñ, not played yet")
    page.reload()
    expect(pending(page)).to_have_accessible_name("I8, Blank Ñ, not played yet")
    page.evaluate("localStorage['wordhall.crossword-drafts'] = '[null, {}]'")
    page.reload()
    expect(button(page, "Blank").first).to_be_visible()


def test_a_finger_drags_a_tile(visit):
    page = as_guest(visit(device="phone"))
    letter = open_game(page, set("aeiou")).upper()
    places = button(page, f"{letter}, 1 point").first, square(page, "C3")
    boxes = [place.bounding_box() for place in places]
    start, end = ({"x": box["x"] + 12, "y": box["y"] + 12} for box in boxes)
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(pending(page)).to_have_accessible_name(re.compile(f"^C3, {letter}, "))


def test_a_clock_runs_into_overtime_by_the_time_that_the_server_gives(visit):
    page = as_guest(visit(device="phone"))
    open_game(page, minutes=1)
    button(page, "Pass").tap()
    button(page, "Yes, pass").tap()
    expect(sheet(page)).to_have_count(2)
    clock = page.get_by_role("timer").first
    expect(clock).to_contain_text("left")

    # Moving the browser's clock would not last: the page sets its own by each answer.
    def answer_later(route):
        answer = route.fetch()
        later = formatdate(time.time() + 65, usegmt=True)
        route.fulfill(response=answer, headers=answer.headers | {"date": later})

    page.route(lambda url: "/api/" in url and not url.endswith("/live"), answer_later)
    page.reload()
    expect(clock).to_have_text(re.compile(r"0:\d\d\s+over"))
    page.unroute_all(behavior="wait")


def test_an_imported_game_shows_its_own_names_and_notes(visit):
    page = as_guest(visit(device="phone", theme="dark"))
    game = post(page, "/records/crossword", data=RECORD.encode())
    page.goto(f"/play/{game['id']}")
    expect(sheet(page)).to_contain_text([re.compile("Ada.*Keeps X and Y", re.DOTALL), "Bo"])
    expect(page.get_by_text("Club night")).to_be_visible()
    expect(page.get_by_text("This game was played elsewhere")).to_be_visible()
    expect(button(page, "Rematch")).to_be_hidden()
    assert_sound(page, "crossword-imported")

    polish = "#player1 ada Ada\n#player2 bo Bo\n>ada: AĆIIKŁŻ 8G IŁ +8 8".encode()
    page.goto(f"/play/{post(page, '/records/crossword', data=polish)['id']}/review")
    expect(page.get_by_text("No word list had this record")).to_be_visible()

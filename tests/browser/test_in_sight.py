"""While playing, all that is needed shows without scrolling, and nothing lies over it."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_in_sight, button

GAMES = {
    "crossword": {"kind": "crossword", "seats": ["you", "casual"], "options": {"minutes": 25}},
    "crossword for four": {
        "kind": "crossword",
        "seats": ["you", "casual", "casual", "casual"],
        "options": {"players": 4},
    },
    "hand": {"kind": "hand"},
    "hand from a deck": {"kind": "hand", "options": {"deck": "animals"}},
    "draw": {"kind": "draw"},
    "connect": {"kind": "connect", "seats": ["you", "easy"], "options": {"variant": "circle"}},
    "memory": {"kind": "memory"},
}
NEEDED = {
    "crossword": ["[role=grid]", ".ruler", "[aria-label='Your rack']", ".message", ".controls"],
    "hand": ["[aria-label='Your word']", "[aria-label=Letters]", ".feedback", ".button.primary"],
    "connect": [".board", ".news"],
    "memory": ["[aria-label=Cards]", ".news", ".clocks"],
}
NEEDED["draw"] = NEEDED["hand"]


def open_game(visit, wanted):
    page = visit(device="phone")
    page.request.post("/api/v1/guests")
    page.goto(f"/play/{page.request.post('/api/v1/games', data=wanted).json()['id']}")
    return page


@pytest.mark.parametrize("name", GAMES)
def test_a_game_fits_every_window(visit, name):
    assert_in_sight(open_game(visit, GAMES[name]), name, NEEDED[GAMES[name]["kind"]])


def test_the_end_of_memory_shows_its_cards_and_no_par_to_beat(visit):
    page = open_game(visit, {"kind": "memory", "options": {"move_seconds": 3, "effects": 0}})
    page.get_by_role("button", name="Card 1,").or_(button(page, "Card 1")).first.click()
    expect(page.get_by_role("heading", name="Out of time")).to_be_visible()
    assert_in_sight(page, "memory lost", NEEDED["memory"])
    expect(page.get_by_text("Par, with")).to_have_count(0)


def test_long_words_stay_whole_and_legible(visit):
    page = visit(device="phone")
    page.request.post("/api/v1/guests")
    rows = (
        "front,back\nSchmetterlinge,butterflies\nGeschwindigkeit,velocity\nEichhörnchen,squirrel\n"
    )
    deck = page.request.post("/api/v1/decks", data=rows.encode()).json()["name"]
    game = page.request.post("/api/v1/games", data={"kind": "memory", "options": {"deck": deck}})
    page.goto(f"/play/{game.json()['id']}")
    expect(page.locator(".card .content")).to_have_count(3)
    for word in page.locator(".card .content").all():
        expect(word).to_have_css("word-break", "keep-all")


def test_a_double_tap_does_not_land_on_what_moved_under_it(visit):
    page = open_game(visit, GAMES["crossword"])
    button(page, "Pass").click()
    box = button(page, "Yes, pass").bounding_box()
    page.evaluate("""() => addEventListener("click", () => {
        const moved = Object.assign(document.createElement("button"), { id: "moved" });
        moved.onclick = moved.remove;
        Object.assign(moved.style, { position: "fixed", inset: 0, zIndex: 99, width: "100%" });
        document.body.append(moved);
    }, { once: true })""")
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=30)
    expect(page.locator("#moved")).to_have_count(1)

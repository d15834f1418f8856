"""While playing, all that is needed shows without scrolling, and nothing lies over it."""

from tests.browser.screens import assert_in_sight, open_game

GAMES = {
    "crossword": {"kind": "crossword", "seats": ["you", "casual"], "options": {"minutes": 25}},
    "crossword for four": {
        "kind": "crossword",
        "seats": ["you", "casual", "casual", "casual"],
        "options": {"players": 4},
    },
    "duplicate": {"kind": "duplicate", "options": {"alone": True, "seconds": None}},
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
NEEDED["duplicate"] = NEEDED["crossword"]


def test_each_game_fits_every_window(visit, guest):
    page = visit("/judge", "phone", player=guest)
    for name, wanted in GAMES.items():
        open_game(page, guest.post("/games", wanted).json())
        assert_in_sight(page, name, NEEDED[wanted["kind"]])

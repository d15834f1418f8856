"""The analysis board, the word tools and puzzles, as a club player meets them."""

import re

from playwright.sync_api import expect

import wordhall
from tests.browser.screens import assert_in_sight, assert_sound, button


def square(page, name):
    return page.get_by_role("gridcell", name=re.compile(f"^{name},"))


def test_a_position_is_set_up_searched_and_played_on_from(visit):
    page = visit("/analyse", device="phone")
    button(page, "Set up a position").click()
    square(page, "G8").click()
    button(page, "C").click()
    square(page, "H8").press("a")
    page.keyboard.type("?tx")
    page.keyboard.press("Backspace")
    page.get_by_label("Mover's rack").fill("aeinrst")
    assert_sound(page, "set-up")
    button(page, "Analyse this position").click()

    expect(page).to_have_url(re.compile("6CAt6.*AEINRST"))
    best = page.get_by_role("list", name="Best moves")
    expect(best).to_contain_text("%")
    button(page, "Stop").click()
    expect(button(page, "Look further")).to_be_visible()
    assert_sound(page, "analysis")
    page.get_by_role("button", name=re.compile("^Play ")).click()
    expect(page.get_by_role("heading", name="Which tiles does the mover hold?")).to_be_visible()
    page.reload()
    expect(page.get_by_role("list", name="Moves so far").get_by_role("listitem")).to_have_count(1)
    button(page, "Step back").click()
    expect(best.get_by_role("listitem")).to_have_count(5)


def test_a_game_from_a_real_board_is_entered_and_reviewed(visit):
    page = visit("/analyse")
    for turn, (rack, move) in enumerate([("AQUATIC", "8G AT"), ("DEIORSW", "9G WORD")], 1):
        page.get_by_label("Rack", exact=True).fill(rack)
        page.get_by_label("Move, if known").fill(move)
        button(page, "Enter").click()
        expect(page.get_by_role("list", name="Moves so far").get_by_role("listitem")).to_have_count(
            turn
        )
    button(page, "Review these moves as a game").click()
    expect(page.get_by_text(re.compile(r"AQUATIC scores \d+ more"))).to_be_visible()
    expect(page.get_by_text("Chance of winning after each turn")).to_be_visible()
    assert_sound(page, "review-chances")
    page.get_by_role("link", name="Open this turn on the analysis board").click()
    page.get_by_role("button", name="Meaning of AQUATIC").first.click()
    page.get_by_role("link", name="Hooks, anagrams and more").click()
    expect(page.get_by_role("link", name="AQUATICS")).to_be_visible()
    assert_sound(page, "word")


def test_a_search_is_studied_and_a_play_is_judged(visit):
    page = visit("/judge", device="phone")
    for play, verdict in (("cat dgo", "Not valid"), ("cat dog", "Valid")):
        page.get_by_label("All the words of the play").fill(play)
        button(page, "Judge").click()
        expect(page.get_by_text(verdict, exact=True)).to_be_visible()
    assert_sound(page, "judge")
    page.get_by_label("Tools").get_by_role("link", name="Find words").click()
    page.get_by_label("Anagram of").fill("aeinrs?")
    button(page, "Find").click()
    expect(page.get_by_role("link", name="RETAINS")).to_be_visible()
    assert_sound(page, "find")
    button(page, "Study these").click()
    expect(page).to_have_url(re.compile("/study/"))


def test_the_daily_puzzle_is_solved_and_the_next_given_up(visit):
    page = visit("/puzzles", device="phone")
    expect(page.get_by_role("heading", name="Today's puzzle")).to_be_visible()
    assert_in_sight(page, "puzzle", ["[role=grid]", ".message", ".controls"])
    given = page.request.post("/api/v1/puzzles/daily").json()["puzzle"]
    position = wordhall.crossword_position(given["position"])
    best = (
        position.best("equity", common=True) if position.bag else position.solve_endgame().line[0]
    )
    row, column = position.board.new_squares(position.board.read(best))[0]
    for _ in range(1 + best.at[0].isalpha()):
        square(page, f"{'ABCDEFGHIJKLMNO'[column]}{row + 1}").click()
    page.get_by_label("Type tiles").fill(re.sub("[a-z]", r"?\g<0>", best.tiles))
    button(page, "Check").click()
    expect(page.get_by_role("heading", name="You found it!")).to_be_visible()
    assert_sound(page, "puzzle-solved")
    button(page, "Next puzzle").click()
    button(page, "Show the answer").click()
    expect(page.get_by_role("list", name="The answer")).to_be_visible()

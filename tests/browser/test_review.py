import re
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

import wordhall
from tests.browser.screens import assert_in_sight, assert_sound, button

RECORD = """\
#player1 ann Ann
#player2 bo Bo
>ann: AEINRST 8G AT +4 4
>bo: DEGLOQU 8G ..E +3 3
>ann: EINRSXZ 8G ...X +11 15
>bo: DGLOQUV - +0 3
>ann: EINRSYZ -YZ +0 15
>bo: DG G8 .D +3 6
#wordhall-hint ann EINRS 8G ...XES
>ann: EINRS 8G ....S +12 27
>ann: EINRS -- -12 15
"""
POSITION = "15/15/15/15/15/15/15/5PLANT5/15/15/15/15/15/15/15 AEIRST?/ 0/14 0"


def review_record(page, record=RECORD):
    page.get_by_label("Record in GCG").fill(record)
    button(page, "Review this game").click()


def moves(page, title):
    return page.get_by_role("list", name=title, exact=True).get_by_role("listitem")


def shown_tiles(page):
    return page.get_by_role("gridcell", name="the move shown")


def expect_turn(page, number):
    expect(page.get_by_role("navigation", name="Turns")).to_contain_text(f"Turn {number} of")


def finish_a_game(page):
    """Play both seats. Every third move is a poor one. Returns the game's address."""
    page.request.post("/api/v1/guests", data={})
    game = page.request.post(
        "/api/v1/games", data={"kind": "crossword", "seats": ["you", "you"]}
    ).json()
    played = []
    while not game["over"]:
        rack = "".join(tile["letter"] or "?" for tile in game["view"]["rack"])
        plays = wordhall.crossword_position(moves=played, rack=rack).plays()
        move = {"type": "pass"}
        if plays:
            play = plays[0 if len(played) % 3 else len(plays) // 2]
            move = {"type": "play", "at": play.at, "word": play.word}
            played.append(str(play))
        body = {"version": game["version"], "move": move}
        game = page.request.post(f"/api/v1/games/{game['id']}/moves", data=body).json()
    return f"/play/{game['id']}"


def test_a_finished_game_leads_to_its_review_turn_by_turn(visit):
    page = visit(device="phone", theme="dark")
    page.goto(finish_a_game(page))
    expect(page.get_by_role("list", name="Accuracy").get_by_text("%")).to_have_count(2)
    expect(page.get_by_role("link", name="Try again")).to_have_count(3)
    assert_sound(page, "review-summary")

    page.get_by_role("link", name="Review every turn").click()
    expect_turn(page, 1)
    button(page, "Next turn").click()
    expect_turn(page, 2)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"/review\?turn=4$"))
    page.reload()
    expect_turn(page, 4)
    expect(page.get_by_text("An estimate.")).to_be_visible()
    expect(page.get_by_role("img", name="Player 1: at most")).to_be_visible()
    assert_sound(page, "review")

    page.get_by_role("img", name="Player 1: at most").tap(position={"x": 42, "y": 90})
    expect_turn(page, 1)

    page.goto("/history")
    expect(page.get_by_role("img", name="Score in each game")).to_be_visible()
    expect(page.get_by_role("link", name="Review", exact=True)).to_be_visible()


def test_a_record_is_reviewed_with_its_missed_bingo_phony_and_unjudged_turn(visit):
    page = visit()
    page.get_by_role("link", name="Analyse a record").click()
    review_record(page)
    expect(page.get_by_role("heading", name="Ann", exact=True)).to_be_visible()
    expect(shown_tiles(page)).to_have_count(2)
    bingo = moves(page, "Missed seven-tile play")
    bingo.get_by_role("button", name="Show").click()
    expect(shown_tiles(page)).to_have_count(7)
    bingo.get_by_role("button", name="Meaning of").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_role("link", name="8G ATEX for").click()
    expect(page.get_by_text("Not in the word list: ATEX. It stayed")).to_be_visible()
    assert_sound(page, "review-record")
    page.get_by_role("link", name="G8 AD").click()
    expect(page.get_by_text("The record lacks the whole rack")).to_be_visible()
    expect(page.get_by_role("link", name="challenged off · after a hint")).to_be_visible()
    page.go_back()
    expect_turn(page, 3)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download GCG").click()
    assert "8G AT +4 4" in Path(download.value.path()).read_text()


def test_trying_again_hides_the_answer_and_judges_each_attempt(visit):
    def attempt(square, word):
        button(page, "Recall").click()
        page.get_by_role("gridcell", name=re.compile(f"^{square},")).click()
        page.get_by_label("Type tiles").fill(word)
        button(page, "Check").click()

    page = visit("/analyse", device="phone")
    review_record(page)
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", name="Try turn 1 again")).to_be_visible()
    expect(moves(page, "Best moves")).to_have_count(0)
    judged = page.locator(".message")

    attempt("H8", "TSR")
    expect(page.get_by_role("alert").filter(has_text="TSR")).to_be_visible()
    attempt("E8", "RETAINS")
    expect(judged).to_contain_text("better than in the game, and there is more")
    page.get_by_text("Exchange or pass instead").click()
    page.get_by_label("Tiles to exchange").fill("AEINRST")
    button(page, "Check the exchange").click()
    expect(judged).to_contain_text("no better than in the game")
    field = page.get_by_label("Type tiles")
    field.fill("R")
    expect(page.get_by_role("region", name="Your attempt")).to_be_empty()
    field.fill("")
    attempt("H8", "RETAINS")
    expect(judged).to_contain_text("You found it.")
    assert_sound(page, "try-again")
    assert_in_sight(page, "try again", ["[role=grid]", ".message", ".controls"])

    page.get_by_role("link", name="Show the answer").click()
    expect(moves(page, "Best moves")).to_have_count(5)
    expect(moves(page, "Best moves").first.get_by_role("button", pressed=True)).to_be_visible()


def test_a_damaged_file_shows_its_line_and_can_be_mended_in_place(visit):
    damaged = RECORD.replace("8G ..E +3 3", "8G ..E three")
    page = visit("/analyse", device="phone")
    file = {"name": "game.gcg", "mimeType": "text/plain", "buffer": damaged.encode()}
    page.locator("[type=file]").set_input_files(file)
    form = page.get_by_role("form", name="A whole game")
    expect(form.get_by_role("alert")).to_contain_text("line 4", ignore_case=True)
    expect(form.get_by_role("code")).to_have_text(">bo: DEGLOQU 8G ..E three")
    expect(page.get_by_label("Record in GCG")).to_have_value(damaged)
    assert_sound(page, "analyse-damaged")
    review_record(page)
    expect_turn(page, 1)


def test_a_position_is_analysed_and_kept_in_the_address(visit):
    page = visit(f"/analyse?position={quote('15/15 ABC')}", theme="dark")
    form = page.get_by_role("form", name="One position")
    expect(form.get_by_role("alert")).to_contain_text("rows")
    expect(page.get_by_label("Position in CGP")).to_have_value("15/15 ABC")

    page.get_by_label("Position in CGP").fill(POSITION)
    button(page, "Find the best plays").click()
    expect(moves(page, "Best moves")).to_have_count(5)
    page.reload()
    top = wordhall.crossword_position(POSITION).best()
    button(moves(page, "Highest scores"), f"Show {top}").click()
    expect(shown_tiles(page)).to_have_count(len(top.tiles))
    assert top.word in moves(page, "Highest scores").first.inner_text()
    assert_sound(page, "analyse-position")


def test_a_game_in_play_has_no_review_yet(visit):
    page = visit()
    page.request.post("/api/v1/guests", data={})
    game = page.request.post("/api/v1/games", data={"kind": "crossword", "seats": ["you", "you"]})
    page.goto(f"/play/{game.json()['id']}/review")
    expect(page.get_by_role("heading", name="No review yet")).to_be_visible()

"""A game on paper, from a phone: entered, claimed, annotated and mended."""

from playwright.sync_api import expect

from tests.browser.crossword_table import square
from tests.browser.screens import assert_sound, button


def add_turn(page, move, score=""):
    page.get_by_label("Move").fill(move)
    page.get_by_label("Score", exact=True).fill(score)
    button(page, "Add").click()


def test_a_sheet_outlasts_a_reload_and_is_saved_annotated_and_mended(visit):
    page = visit("/score-sheet", "phone")
    turns = page.get_by_role("list", name="Turns").get_by_role("button")
    page.get_by_label("First to play").fill("Ann")
    page.get_by_label("Second to play").fill("Bo")
    add_turn(page, "8h ha", "12")
    expect(turns).to_contain_text(["Written as 12, but it counts 10."])
    add_turn(page, "1a za")
    expect(page.get_by_role("alert").filter(has_text="must touch")).to_be_visible()
    for _ in range(2):
        square(page, "I7").click()
    page.reload()
    expect(page.get_by_label("Move")).to_have_value("I7 za")
    button(page, "Add").click()
    expect(turns).to_contain_text(["8H HA", "+21"])
    for name, final in (("Ann", "12"), ("Bo", "21")):
        page.get_by_role("group", name=name).get_by_label("Final score").fill(final)
    expect(page.get_by_text("Ann 12 – Bo 21")).to_be_visible()
    assert_sound(page, "score-sheet")
    button(page, "Save and review").click()

    page.locator("summary", has_text="Which player were you?").click()
    button(page, "Bo").click()
    expect(page.get_by_text("It counts in your results, and")).to_be_visible()
    button(page, "Add a note").click()
    page.get_by_label("Your note").fill("Opens <b>a lane</b>")
    page.keyboard.press("ArrowRight")
    button(page, "Save the note").click()
    expect(page.get_by_role("link", name="8H HA")).to_contain_text("has a note")

    page.get_by_role("link", name="Mend the score sheet").click()
    turns.first.click()
    page.get_by_label("Move").fill("8h pa")
    button(page, "Save and review").click()
    expect(page.get_by_role("link", name="8H PA")).to_be_visible()
    expect(page.get_by_text("Opens <b>a lane</b>")).to_be_visible()
    expect(page.get_by_text("You were Bo")).to_be_visible()
    assert_sound(page, "review-notes")

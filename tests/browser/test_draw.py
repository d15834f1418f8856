from playwright.sync_api import expect

from tests.browser.screens import assert_sound_on_both, button, start, type_word


def test_a_draw_is_played_and_compared_with_the_best_word(visit):
    page = visit(device="phone", theme="dark")
    start(page, "The draw game", letters="garytev")
    type_word(page, "zoo")
    expect(page.get_by_text("missing Z, O, O")).to_be_visible()
    page.get_by_label("Your word").fill("gray")
    expect(page.get_by_text("2 + 1 + 1 + 4 = 8 points")).to_be_visible()
    assert_sound_on_both(page, "draw")
    button(page, "Play word").click()
    expect(page.get_by_role("heading", name="61.5% of the best")).to_be_visible()
    expect(page.get_by_role("region", name="Best possible").locator(".figure")).to_have_text("13")
    assert_sound_on_both(page, "draw-ended")


def test_giving_up_shows_the_best_and_offers_a_new_draw(visit):
    page = visit()
    start(page, "The draw game")
    button(page, "Give up").click()
    expect(page.get_by_role("heading", name="0.0% of the best")).to_be_visible()
    button(page, "New draw").click()
    expect(page.get_by_label("Your word")).to_be_focused()

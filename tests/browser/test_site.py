import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound, button, start, type_word


def test_one_click_plays_and_the_front_page_leads_back_to_the_game(visit):
    page = visit()
    start(page, "The hand game")
    page.wait_for_url("**/play/*")
    address = page.url
    page.get_by_role("link", name="Wordhall").click()
    carry_on = page.get_by_role("link", name="In play")
    expect(carry_on).to_be_visible()
    assert_sound(page, "home-returning")
    carry_on.click()
    expect(page).to_have_url(address)


def test_bad_options_are_explained_and_kept(visit):
    page = visit(device="phone")
    start(page, "The hand game", letters="a" * 31)
    expect(page.get_by_text("A hand has 2 to 30 letters, not 31.")).to_be_in_viewport()
    assert_sound(page, "home-refused")


def test_each_game_explains_itself(visit):
    page = visit(device="phone")
    expect(page.get_by_role("article").first).to_be_visible()
    for card in page.get_by_role("article").all():
        button(card, "How to play").click()
        expect(page.get_by_role("dialog")).to_contain_text(card.locator("> h2").inner_text())
        assert_sound(page, "help")
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_chosen_theme_is_remembered(visit):
    page = visit(theme="light")
    button(page, "Use the dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 22, 19)")


@pytest.mark.parametrize(
    ("path", "title"), [("/play/lost", "No such game"), ("/x", "No such page")]
)
def test_a_wrong_address_says_so(visit, path, title):
    page = visit(path)
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    assert_sound(page, "not-found")


def test_a_busy_site_is_asked_again(visit):
    page = visit()
    busy = {"status": 429, "json": {"code": "busy"}, "headers": {"Retry-After": "0"}}
    page.route("**/api/v1/guests", lambda route: route.fulfill(**busy), times=3)
    start(page, "The draw game")
    expect(page.get_by_label("Your word")).to_be_visible()


def test_a_move_whose_answer_is_lost_counts_once(visit):
    page = visit()
    start(page, "The hand game", letters="tintina")
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    type_word(page, "tin")
    expect(page.get_by_label("Your word")).to_have_value("")
    assert page.request.get(page.url.replace("/play/", "/api/v1/games/")).json()["version"] == 1


def test_a_screen_that_throws_shows_a_way_out(browser, server):
    with browser.new_context(base_url=server.url) as context:
        page = context.new_page()
        page.route("**/api/v1/games/odd", lambda route: route.fulfill(json={"kind": "hand"}))
        page.goto("/play/odd")
        expect(button(page, "Load it again")).to_be_visible()


def test_an_old_browser_is_told_so(visit):
    page = visit()
    page.add_init_script("delete AbortSignal.timeout")
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import (
    assert_sound,
    assert_sound_on_both,
    button,
    enter,
    start,
    type_word,
    unique_name,
)
from tests.server import PASSWORD


def follow(page, name):
    page.get_by_role("navigation", name="Site").get_by_role("link", name=name).click()


def games(page):
    return page.get_by_role("list", name="Games").get_by_role("listitem")


def expect_signed_in(page, name):
    expect(page.get_by_role("heading", name="Your account")).to_be_visible()
    expect(page.get_by_role("link", name=f"Account: {name}")).to_be_visible()


def play_a_practice_draw(page):
    start(page, "The draw game", letters="garytev")
    type_word(page, "gray")
    expect(page.get_by_role("heading", name="61.5% of the best")).to_be_visible()


@pytest.fixture
def name():
    return unique_name("Ada")


@pytest.fixture
def page(visit, name):
    opened = visit("/account")
    enter(opened, "Create an account", name)
    expect_signed_in(opened, name)
    return opened


def test_a_guest_becomes_an_account_and_keeps_their_history(visit, name):
    page = visit(device="phone", theme="dark")
    play_a_practice_draw(page)
    expect(page.get_by_text("This game is practice")).to_be_visible()
    follow(page, "Account")
    expect(page.get_by_text("Your games so far come with you.")).to_be_visible()
    assert_sound_on_both(page, "account-guest")
    enter(page, "Create an account", name)
    expect_signed_in(page, name)
    assert_sound_on_both(page, "account")

    button(page, "Sign out").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    follow(page, "History")
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    follow(page, "Sign in")
    enter(page, "Sign in", name)
    # Signing in leads back to where it began.
    expect(games(page)).to_have_text([re.compile("Practice.*GARYTEV")])
    assert_sound_on_both(page, "history")


def test_a_taken_name_is_refused_beside_its_field(page, visit, name):
    other = visit("/account", device="phone")
    enter(other, "Create an account", name.upper())
    field = other.get_by_role("form", name="Create an account").get_by_label("Name")
    expect(field).to_have_accessible_description(re.compile("taken"))
    expect(field).to_have_value(name.upper())
    assert_sound(other, "account-refused")


def test_name_and_password_are_changed(page, name):
    new_name = unique_name("Grace")
    page.get_by_role("textbox", name="Name").fill(new_name)
    button(page, "Change name").click()
    expect_signed_in(page, new_name)
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("another long phrase")
    button(page, "Change password").click()
    expect(page.get_by_text("Password changed.")).to_be_visible()

    button(page, "Sign out").click()
    enter(page, "Sign in", new_name)
    expect(page.get_by_role("form", name="Sign in")).to_contain_text(re.compile("wrong|match"))
    enter(page, "Sign in", new_name, "another long phrase")
    expect_signed_in(page, new_name)


def test_a_token_is_shown_once_and_works_until_revoked(page, visit):
    page.get_by_label("What the token is for").fill("My bot")
    button(page, "Make token").click()
    headers = {"Authorization": f"Bearer {page.get_by_label('Your new token').input_value()}"}
    program = visit().request
    assert program.get("/api/v1/games", headers=headers).ok
    assert_sound(page, "account-token")

    page.reload()
    button(page, "Revoke My bot").click()
    expect(page.get_by_label("Your new token")).to_be_hidden()
    expect(button(page, "Revoke My bot")).to_be_hidden()
    assert program.get("/api/v1/games", headers=headers).status == 401


def test_an_account_is_exported_and_deleted(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name="Export all my data").click()
    assert name in str(json.loads(download.value.path().read_text()))

    button(page, "Delete my account").click()
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    assert_sound(page, "account-deleting")
    button(page, "Yes, delete").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()


def test_history_is_filtered_and_leads_back_into_games(visit):
    page = visit()
    play_a_practice_draw(page)
    page.goto("/")
    start(page, "The hand game")
    page.wait_for_url("**/play/*")
    follow(page, "History")
    expect(games(page)).to_have_count(2)
    page.get_by_role("combobox", name="Result").select_option("playing")
    expect(games(page)).to_have_text([re.compile("The hand game")])
    page.get_by_role("link", name="Resume").click()
    expect(page.get_by_label("Your word")).to_be_visible()

    page.go_back()
    page.get_by_role("combobox", name="Game").select_option("draw")
    expect(page.get_by_text("No games match.")).to_be_visible()
    page.get_by_role("combobox", name="Result").select_option("")
    button(page, "Same draw again").click()
    page.get_by_label("Your word").fill("gray")
    expect(page.get_by_text("2 + 1 + 1 + 4 = 8 points")).to_be_visible()


@pytest.mark.parametrize(("device", "theme"), [("phone", "dark"), ("desktop", "light")])
def test_a_long_history_is_charted_and_comes_a_page_at_a_time(visit, device, theme):
    page = visit(device=device, theme=theme)
    for _ in range(2):
        start(page, "The draw game")
        button(page, "Give up").click()
        expect(button(page, "New draw")).to_be_visible()
        page.goto("/")
    page.route("**/api/v1/games*", lambda route: route.continue_(url=one_a_page(route.request.url)))
    follow(page, "History")
    chart = page.get_by_role("region", name="The draw game").get_by_role("img")
    expect(chart.locator("circle")).to_have_count(2)
    expect(games(page)).to_have_count(1)
    assert_sound(page, "history-charted")
    button(page, "Show more").click()
    expect(games(page)).to_have_count(2)


def one_a_page(url):
    return f"{url}{'&' if '?' in url else '?'}limit=1"


@pytest.mark.parametrize(("device", "theme"), [("phone", "light"), ("desktop", "dark")])
def test_progress_shows_each_game_against_its_goal_and_the_best_words(visit, device, theme):
    results = [("hand", 30, 60), ("hand", 45, 60), ("memory", 22, 12.4), ("memory", 15, 12.4)]
    progress = {
        "points": [
            {"game": "g", "kind": kind, "at": 86_400 * day, "score": score, "target": target}
            for day, (kind, score, target) in enumerate(results)
        ],
        "best_words": [
            {"game": "g", "kind": "hand", "word": word, "points": points}
            for word, points in [("quartz", 144), ("gray", 32)]
        ],
    }
    page = visit(device=device, theme=theme)
    play_a_practice_draw(page)
    page.route("**/me/progress", lambda route: route.fulfill(json=progress))
    follow(page, "History")
    hand, memory = (page.get_by_role("region", name=name) for name in ("The hand game", "Memory"))
    expect(hand).to_contain_text("75% last time, 62.5% on average")
    memory.get_by_text("The figures").click()
    expect(memory.get_by_role("listitem").last).to_contain_text("15 (par is 12.4)")
    expect(page.get_by_role("link", name="quartz")).to_be_visible()
    assert_sound(page, "history-progress")


def test_a_wrong_setup_link_is_refused(visit, name):
    page = visit("/setup?token=wrong", device="phone")
    enter(page, "The first administrator", name)
    expect(page.get_by_role("alert").filter(has_text="link")).to_be_visible()
    assert_sound(page, "setup")


def test_play_leads_to_signing_in_where_guest_play_is_closed(visit):
    page = visit()
    closed = {"code": "guests_closed", "detail": "Guest play is closed."}
    page.route("**/api/v1/guests", lambda route: route.fulfill(status=403, json=closed))
    start(page, "The hand game")
    expect(page.get_by_text("you need an account to play")).to_be_visible()
    assert_sound(page, "account-needed")


def test_a_browser_that_was_signed_out_elsewhere_says_so_and_leads_back_to_its_game(visit):
    page, other, name = visit("/account", "phone"), visit("/account"), unique_name("Ada")
    enter(page, "Create an account", name)
    expect(page.get_by_label("Current password")).to_be_visible()
    game = page.request.post("/api/v1/games", data={"kind": "hand"}).json()["id"]
    page.goto(f"/play/{game}")
    expect(page.get_by_label("Your word")).to_be_visible()
    enter(other, "Sign in", name)
    other.get_by_label("Current password").fill(PASSWORD)
    other.get_by_label("New password").fill("another long phrase")
    button(other, "Change password").click()
    expect(page.get_by_text("You have been signed out.")).to_be_visible()
    assert_sound(page, "signed-out")
    page.get_by_role("link", name="Sign in again").click()
    enter(page, "Sign in", name, "another long phrase")
    expect(page.get_by_label("Your word")).to_be_visible()

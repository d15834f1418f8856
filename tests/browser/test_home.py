"""Home, people, many tabs, installing, and other languages."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound, button, signed_in, unique_name
from tests.server import Guest

PASS = {"type": "pass"}


@pytest.fixture
def pair(server):
    return [Guest(server.client()).sign_up(unique_name(stem)) for stem in ("Ann", "Bo")]


def test_a_newcomer_plays_on_the_first_screen(visit):
    page = visit(device="phone")
    tiles = page.get_by_role("region", name="Try it").get_by_role("button")
    expect(tiles).to_have_count(6)
    assert_sound(page, "welcome")
    letters = "".join(each.get_attribute("aria-label") for each in tiles.all())
    word = page.request.get(f"/api/v1/words?anagram={letters}").json()["words"][0]["word"]
    for letter in word:
        button(page, letter).click()
    button(page, "Play a whole hand").click()
    expect(page.get_by_label("Your word")).to_be_visible()


def test_a_challenge_from_sending_to_the_score_and_a_picture(visit, pair):
    ann, bo = signed_in(visit(), pair[0], "/people"), visit(device="phone")
    ann.get_by_label("An account's name").fill(pair[1].name)
    button(ann, "Send a challenge").click()
    expect(ann.get_by_text("to join.")).to_be_visible()
    game = pair[1].start("crossword", ["you", "expert"])
    pair[1].start("memory", deck="food")
    pair[1].post("/study/food/items", {"items": ["201"], "change": "added"})
    pair[1].play(game, PASS)

    signed_in(bo, pair[1])
    expect(bo.get_by_role("region", name="Challenges")).to_contain_text(pair[0].name)
    assert_sound(bo, "home")
    button(bo, "Accept").click()
    bo.get_by_text("Say something").click()
    button(bo, "Good luck!").click()
    expect(ann.get_by_text(f"{pair[1].name}: Good luck!")).to_be_visible()
    button(bo, "Resign").click()
    button(bo, "Yes, resign").click()

    expect(button(ann, "Rematch")).to_be_visible()
    button(ann, "Share").click()
    with ann.expect_download() as download:
        button(ann, "Share the result as a picture").click()
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    ann.goto("/people")
    expect(ann.get_by_text("Won 1 · Lost 0")).to_be_visible()
    assert_sound(ann, "people")


def test_home_shows_a_challenges_time_limit_and_leads_to_a_class(visit, pair):
    pair[0].start("crossword", ["you", f"#{pair[1].id}"], days=3)
    pair[1].post("/classes", {"title": "7B Spanish"})
    page = signed_in(visit(device="phone"), pair[1])
    expect(page.get_by_role("region", name="Challenges")).to_contain_text("3 days")
    assert_sound(page, "home-teacher")
    page.get_by_role("region", name="Classes").get_by_role("link").tap()
    expect(page.get_by_role("heading", name="7B Spanish")).to_be_visible()


def test_a_tab_from_before_an_upgrade_reloads_on_its_next_page(visit):
    page = visit()
    expect(page.get_by_role("region", name="Try it")).to_be_visible()
    page.evaluate("window.isFirstLoad = true")
    with page.expect_request_finished(lambda request: urlsplit(request.url).path == "/"):
        page.get_by_role("link", name="Find words").click()
    expect(page.get_by_role("heading", name="Find words")).to_be_visible()
    assert page.evaluate("window.isFirstLoad")

    page.evaluate("document.querySelector('script[type=module]').src = '/assets/older.js'")
    with page.expect_event("load"):
        page.get_by_role("link", name="Judge a play").click()
    expect(page.get_by_role("heading", name="Judge a play")).to_be_visible()
    assert page.evaluate("window.isFirstLoad") is None


def test_seven_visible_tabs_all_follow_a_game(visit, pair):
    game = pair[0].start("crossword", ["you", f"#{pair[1].id}"])
    tabs = [signed_in(visit(), pair[1], f"/play/{game['id']}")]
    for _ in range(6):
        expect(tabs[-1].get_by_role("grid")).to_be_visible()
        tabs.append(tabs[0].context.new_page())
        tabs[-1].goto(f"/play/{game['id']}")
    pair[0].post(f"/games/{game['id']}/phrases", {"phrase": "hello"})
    for tab in tabs:
        expect(tab.get_by_text("Hello!").first).to_be_visible()


def test_once_installed_it_opens_with_no_connection_and_recovers(visit):
    page = visit(device="phone", service_workers="allow")
    manifest = page.request.get("/manifest.webmanifest").json()
    assert all(page.request.get(icon["src"]).ok for icon in manifest["icons"])
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    assert_sound(page, "offline")
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Pull up a chair.")).to_be_visible()


@pytest.mark.parametrize("locale", ["ja-JP", "es-MX"])
def test_it_speaks_the_browsers_language_refusals_too_until_switched(visit, locale):
    page = visit(device="phone", locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])
    english = re.compile("Pull up|Play|Options|Sign in|That code|No round")
    expect(page.get_by_role("article")).to_have_count(6)
    expect(page.locator("body")).not_to_contain_text(english)
    assert_sound(page, f"welcome-{locale}")
    page.get_by_role("article").first.get_by_role("button").first.click()
    expect(page.get_by_role("grid")).to_be_visible()
    assert_sound(page, f"crossword-{locale}")
    page.goto("/join")
    page.locator("main input").first.fill("000000")
    page.locator("main input").last.fill("Ann")
    page.locator("main form button").last.click()
    expect(page.get_by_role("alert").filter(has_text=re.compile(r"\S"))).not_to_contain_text(
        english
    )
    page.locator("footer select").select_option("en")
    expect(page.get_by_role("link", name="Puzzles")).to_be_visible()

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound, assert_sound_on_both, button, start, type_word
from tests.server import PASSWORD

TITLE = "The hand game"


def tile(page, letter):
    return page.get_by_role("button", name=re.compile(f"^{letter},"), pressed=False).first


def rack(page):
    expect(page.get_by_role("list", name="Letters")).to_be_visible()
    return "".join(page.get_by_role("list", name="Letters").locator(".letter").all_text_contents())


def total(page):
    return page.get_by_role("region", name="Score").locator(".figure")


@pytest.fixture
def page(visit):
    opened = visit()
    start(opened, TITLE, letters="aretiin")
    expect(opened.get_by_label("Your word")).to_be_focused()
    return opened


def test_a_hand_is_played_reloaded_and_compared_with_the_optimum(visit):
    page = visit(device="phone", theme="dark")
    assert_sound_on_both(page, "home")
    start(page, TITLE, letters="aretiin")
    for letter in "TIN":
        tile(page, letter).tap()
    expect(page.get_by_text("3 × 3 = 9 points")).to_be_visible()
    assert_sound_on_both(page, "hand-building")
    button(page, "Play word").click()
    expect(total(page)).to_have_text("9")

    type_word(page, "rae")
    expect(page.get_by_text('"rae" is not in the word list.')).to_be_visible()
    expect(page.get_by_label("Your word")).to_have_value("rae")
    assert_sound_on_both(page, "hand-refused")

    page.reload()
    expect(total(page)).to_have_text("9")
    type_word(page, "air")
    expect(total(page)).to_have_text("18")
    button(page, "Finish").click()

    expect(page.get_by_role("region", name="You").locator(".figure")).to_have_text("18")
    best = page.get_by_role("region", name="Best possible")
    expect(best.locator(".figure")).to_have_text("99")
    expect(best.get_by_role("img", name="inertia")).to_be_visible()
    assert_sound_on_both(page, "hand-ended")


def test_the_keyboard_alone_plays_and_the_preview_is_the_score(page):
    page.keyboard.type("INERTIA")
    expect(page.get_by_text("7 × 7 + 50 = 99 points")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Perfect play!")).to_be_focused()
    for _ in range(page.get_by_role("button", name="inertia").count() + 2):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(total(page)).to_have_text("0")
    assert rack(page) == "aretiin"


def test_a_new_hand_has_the_same_size_and_back_returns_to_the_old_one(visit):
    page = visit(device="phone")
    start(page, TITLE, size=30)
    first = rack(page)
    assert_sound(page, "hand-30")
    button(page, "Finish").click()
    expect(button(page, "New hand")).to_be_visible()
    assert_sound(page, "hand-30-ended")
    button(page, "New hand").click()
    expect(total(page)).to_have_text("0")
    assert len(rack(page)) == 30
    assert rack(page) != first
    page.go_back()
    expect(page.get_by_role("region", name="Best possible")).to_be_visible()


def test_shuffling_moves_the_tiles_and_keeps_the_word(page):
    page.keyboard.type("rat")
    button(page, "Shuffle").click()
    assert rack(page) != "aretiin"
    assert sorted(rack(page)) == sorted("aretiin")
    page.keyboard.press("Enter")
    expect(total(page)).to_have_text("9")


def test_tiles_are_dragged_along_the_rack_and_into_the_word(page):
    tile(page, "N").drag_to(tile(page, "A"))
    assert rack(page) == "naretii"
    tile(page, "T").drag_to(page.get_by_label("Your word"))
    expect(page.get_by_label("Your word")).to_have_value("t")
    page.get_by_role("button", pressed=True).click()
    expect(page.get_by_label("Your word")).to_have_value("")


def test_a_long_refused_word_fits_a_phone(visit):
    page = visit(device="phone")
    start(page, TITLE)
    type_word(page, "m" * 60)
    expect(page.get_by_text("not in the word list")).to_be_visible()
    assert_sound(page, "hand-long-refusal")


def test_markup_in_a_word_stays_text(page):
    type_word(page, "<b>x</b>")
    expect(page.get_by_text('"<b>x</b>" holds "<"')).to_be_visible()


def test_a_word_typed_offline_is_kept_and_then_played(page):
    page.context.set_offline(True)
    type_word(page, "tin")
    expect(page.get_by_text("can't be reached")).to_be_visible()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    assert_sound(page, "offline")
    page.context.set_offline(False)
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(total(page)).to_have_text("9")


def test_a_spectator_follows_live(page, visit):
    watcher = visit(page.url)
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    expect(watcher.get_by_label("Your word")).to_be_hidden()
    type_word(page, "tin")
    expect(total(watcher)).to_have_text("9")
    assert_sound(watcher, "hand-watching")


def test_finish_plays_the_word_that_was_typed_and_any_name_is_safe(visit):
    page = visit()
    page.request.post("/api/v1/accounts", data={"name": "Best possible", "password": PASSWORD})
    start(page, "The hand game", letters="aretiin")
    page.get_by_label("Your word").fill("tin")
    button(page, "Finish").click()
    expect(page.get_by_text("You scored 9.")).to_be_visible()
    expect(visit(page.url).get_by_role("heading", name="Best possible")).to_have_count(2)

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound, assert_sound_on_both, button, start, type_word
from tests.support import goal_json, known_answers, run

OFF = 0


def cards(page):
    return page.get_by_role("list", name="Cards").get_by_role("listitem")


def counter(page, name):
    return page.locator("dl > div", has_text=name).locator("dd")


@pytest.fixture
def dealt(home):
    """The card at each position as dealt, read from the database as no player can."""

    def read_order(page):
        page.wait_for_url("**/play/*")
        with closing(sqlite3.connect(home / "shared.db")) as database:
            query = "SELECT deal FROM games WHERE id = ?"
            [deal] = database.execute(query, [page.url.split("/")[-1]]).fetchone()
        return json.loads(deal)["order"]

    return read_order


def flip(page, order, *numbers):
    for card in numbers:
        cards(page).nth(order.index(card)).click()


def test_a_game_is_won_and_reviewed(visit, dealt):
    page = visit(device="phone", theme="dark")
    start(page, "Memory", deck="food", move_seconds=120)
    order = dealt(page)
    flip(page, order, 0, 2, 1, 4, 2, 3, 4)
    expect(counter(page, "Flips")).to_have_text("7")
    expect(
        page.get_by_role("region", name="Japanese: Food").locator("strong").first
    ).to_be_visible()
    assert_sound_on_both(page, "memory")
    flip(page, order, *range(5, 16), 0, 1)
    expect(page.get_by_role("heading", name="Every pair found!")).to_be_focused()
    expect(page.get_by_text("Forgotten ×").first).to_be_visible()
    assert_sound_on_both(page, "memory-won")
    button(page, "Play the words I missed").click()
    expect(counter(page, "Pairs")).to_have_text("0/2")


def test_a_game_is_lost_on_time(visit):
    page = visit(device="phone")
    start(page, "Memory", effects=0, move_seconds=3)
    cards(page).first.click()
    expect(page.get_by_role("heading", name="Out of time")).to_be_visible()
    expect(page.get_by_text("face down")).to_have_count(0)
    assert_sound(page, "memory-lost")


def test_the_preview_turns_back_and_the_script_can_be_changed(visit, dealt):
    page = visit()
    start(page, "Memory", pairs=24, effects=0, move_seconds=OFF, script="romaji")
    order = dealt(page)
    expect(page.get_by_text("face down")).to_have_count(45)
    expect(page.get_by_text("face down")).to_have_count(48)
    flip(page, order, 0)
    card = cards(page).nth(order.index(0))
    expect(card.locator("[lang]")).to_have_attribute("lang", "ja-Latn")
    page.get_by_label("Write Japanese in").select_option("kana")
    expect(card.locator("[lang]")).to_have_attribute("lang", "ja")
    assert_sound(page, "memory-24")


def test_a_shuffle_is_seen_and_is_rewound_only_after_the_end(visit, dealt):
    page = visit(motion="no-preference")
    page.get_by_role("article", name="Memory").get_by_text("Options").click()
    for kind in ("Timer", "Retry", "Trick"):
        page.get_by_role("checkbox", name=kind, exact=True).uncheck()
    page.get_by_role("article", name="Memory").get_by_text("Options").click()
    start(page, "Memory", pairs=4, effects=1, move_seconds=5)
    order = dealt(page)
    flip(page, order, *range(6), 8)
    page.wait_for_function("() => document.querySelector('ol > li').getAnimations().length")
    expect(page.get_by_text("Shuffle: every other card")).to_be_visible()
    early = visit(f"{page.url}/replay")
    expect(early.get_by_role("heading", name="No replay yet")).to_be_visible()
    cards(page).filter(has_text="face down").first.click()
    page.get_by_role("link", name="Replay").click()

    expect(page.get_by_text("Step 0 of 9")).to_be_visible()
    page.get_by_label("Step", exact=True).fill("6")
    expect(counter(page, "Pairs")).to_have_text("3/4")
    before = cards(page).all_text_contents()
    page.keyboard.press("ArrowRight")
    expect(cards(page).filter(has_text="Shuffle")).to_have_count(1)
    matched = [["matched" in text, text] for text in cards(page).all_text_contents()]
    assert [text for up, text in matched if up] != [text for text in before if "matched" in text]
    page.keyboard.press("ArrowLeft")
    expect(cards(page)).to_have_text(before)


def test_any_game_is_replayed_by_keyboard_and_by_autoplay(visit):
    page = visit(device="phone", theme="dark")
    start(page, "The hand game", letters="aretiin")
    type_word(page, "tin")
    expect(page.get_by_text("tin scores 9")).to_be_attached()
    button(page, "Finish").click()
    page.get_by_role("link", name="Replay").click()
    expect(page.get_by_text("Step 0 of 2")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**/replay?at=1")
    page.reload()
    expect(page.get_by_role("region", name="Score").locator(".figure")).to_have_text("9")
    assert_sound_on_both(page, "replay")
    page.keyboard.press("Space")
    expect(page.get_by_role("region", name="Best possible")).to_be_visible()
    expect(button(page, "Autoplay")).to_be_visible()


def reveal_all(page, deck, pairs):
    start(page, "Memory", deck=deck, pairs=pairs, effects=0, move_seconds=3)
    cards(page).first.click()
    expect(page.get_by_role("heading", name="Out of time")).to_be_visible()


def test_markup_in_a_deck_stays_text(visit, home, write):
    goal = write(
        goal_json(("<img src=x onerror=alert(1)>", "cat"), ("犬", "dog"), title="<i>T</i>")
    )
    run("decks", "import", goal, "--name", "markup", "--database", home / "shared.db")
    page = visit()
    reveal_all(page, "markup", 2)
    expect(cards(page).filter(has_text="<img src=x")).to_have_count(1)
    expect(page.locator("main img, main i")).to_have_count(0)


@pytest.mark.parametrize("name", ["goal-470263", "goal-789707"])
def test_a_real_goal_plays_and_its_long_texts_fit_their_cards_on_a_phone(visit, home, name):
    goal = known_answers(f"decks/{name}.json")
    run("decks", "import", goal, "--name", name, "--database", home / "shared.db")
    page = visit(device="phone")
    reveal_all(page, name, 24)
    assert_sound(page, name)
    spills = "t => t.scrollWidth > t.clientWidth || t.offsetHeight > t.parentElement.clientHeight"
    assert page.locator(".content").evaluate_all(f"all => all.filter({spills}).length") == 0

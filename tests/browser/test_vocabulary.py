"""Meanings, and the games on a player's own lists and decks."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound, button, start, type_word

on_two_screens = pytest.mark.parametrize(
    ("device", "theme"), [("phone", "light"), ("desktop", "dark")]
)

SPANISH = "churro\nniño\ncalle\nperro\nhola\nocho\n"
DOGS = "perro,dog\nchucho,mutt\n"


def bring(page, kind, text, **query):
    """Import a deck or a list as the page's guest, and give its name."""
    assert page.request.post("/api/v1/guests").ok
    headers = {"Content-Type": "application/octet-stream"}
    made = page.request.post(f"/api/v1/{kind}", data=text.encode(), params=query, headers=headers)
    assert made.ok, made.text()
    page.reload()
    return made.json()["name"]


def bring_dogs(page):
    return bring(page, "decks", DOGS, title="Dogs", cue_language="es", response_language="en")


@on_two_screens
def test_a_best_word_opens_its_meaning(visit, device, theme):
    page = visit(device=device, theme=theme)
    start(page, "The draw game", letters="geeseee")
    type_word(page, "geese")
    word = button(page.get_by_role("region", name="Best possible", exact=True), "Meaning of geese")
    word.press("Enter")
    meaning = page.get_by_role("dialog", name="geese")
    expect(meaning).to_contain_text("noun, from goose")
    expect(meaning).to_contain_text("WordNet")
    assert_sound(page, "meaning")
    page.keyboard.press("Escape")
    expect(word).to_be_focused()


def test_a_word_without_a_definition_says_so(visit):
    page = visit()
    start(page, "The hand game", letters="the")
    type_word(page, "the")
    button(page, "Meaning of the").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("No definition here")


@on_two_screens
def test_a_decks_word_is_found_from_its_clue(visit, device, theme):
    page = visit(device=device, theme=theme)
    start(page, "The hand game", vocabulary=f"deck:{bring_dogs(page)}", hide="cue")
    clue = page.get_by_role("region", name="Hidden word")
    expect(clue).to_contain_text("4 tiles")
    prompt = clue.locator("[lang=en]").inner_text()
    hidden = {"dog": "perro", "mutt": "chucho"}[prompt]
    assert_sound(page, "clue")
    type_word(page, hidden)
    expect(clue).to_contain_text("The hidden word is found!")
    expect(clue).to_contain_text(f"{hidden} = {prompt}")
    assert_sound(page, "clue-found")


def test_the_end_tells_the_hidden_word_and_the_next_game_keeps_the_deck_and_side(visit):
    page = visit()
    start(page, "The draw game", vocabulary=f"deck:{bring_dogs(page)}", hide="response")
    button(page, "Give up").click()
    clue = page.get_by_role("region", name="Hidden word")
    expect(clue).to_contain_text("This was the hidden word.")
    clue.get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text("noun")
    assert_sound(page, "clue-meaning")
    button(page, "Close").click()
    button(page, "New draw").click()
    expect(clue).to_contain_text("Find its translation")
    expect(clue).to_contain_text("Dogs")
    expect(clue.locator("[lang=es]")).to_be_visible()


def test_long_and_accented_tiles_are_tapped_typed_and_scored_as_the_server_does(visit):
    page = visit(device="phone")
    name = bring(page, "lists", SPANISH, title="Palabras", tiles="es")
    start(page, "The hand game", vocabulary=f"list:{name}", letters="ch u rr o n i ñ o l l")
    field, hint = page.get_by_label("Your word"), page.locator("#word-hint")
    field.fill("ll")
    expect(hint).to_have_text("Not in your hand: LL")
    field.fill("")
    for letter in ("CH", "U", "RR", "O"):
        page.get_by_role("button", name=f"{letter}, ").filter(has_text=letter).first.tap()
    expect(field).to_have_value("churro")
    assert_sound(page, "spanish")
    promised = 0
    for word in ("CHURRO", "níño"):
        field.fill(word)
        expect(hint).to_contain_text("× 4")
        promised += int(hint.inner_text().split()[-2])
        field.press("Enter")
        expect(page.get_by_text(f"Total {promised}.")).to_be_attached()
    button(page, "Finish").click()
    expect(page.get_by_role("heading", name="Perfect play!")).to_be_visible()
    expect(page.get_by_role("button", name="Meaning of")).to_have_count(0)
    assert_sound(page, "spanish-ended")
    button(page, "New hand").click()
    expect(field).to_have_attribute("lang", "es")


def test_memory_offers_own_decks_and_no_japanese_controls_without_japanese(visit):
    page = visit()
    name = bring_dogs(page)
    card = page.get_by_role("article", name="Memory")
    expect(card.get_by_label("Write Japanese in")).to_be_attached()
    start(page, "Memory", deck=name, pairs=2, effects=0)
    expect(page.get_by_role("heading", name="Dogs")).to_be_visible()
    assert_sound(page, "memory-spanish")
    expect(page.get_by_role("main").get_by_text("Japanese")).to_have_count(0)
    # The only other mention is the course's credit, which its licence asks for on each screen.
    expect(page.get_by_text("Japanese")).to_have_count(1)
    expect(page.get_by_role("contentinfo").get_by_role("link", name="EDICT")).to_be_visible()


def test_a_best_word_in_the_history_opens_its_meaning(visit):
    page = visit(device="phone")
    name = bring(page, "lists", "cat\n", title="Cats", tiles="en")
    start(page, "The draw game", vocabulary=f"list:{name}")
    type_word(page, "cat")
    expect(page.get_by_role("heading", name="Perfect play!")).to_be_visible()
    page.goto("/history")
    word = button(page.get_by_role("region", name="Best words"), "Meaning of cat")
    expect(word).to_be_visible()
    assert_sound(page, "best-words")
    word.click()
    expect(page.get_by_role("dialog")).to_contain_text("feline mammal")

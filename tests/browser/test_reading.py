"""A learner reads a text, takes words from it, and brings a dictionary."""

import re

from playwright.sync_api import expect

from tests.browser.screens import assert_in_sight, assert_sound, button, go
from tests.words.dictionaries.samples import spanish
from tests.words.texts.samples import epub

STORY = "猫が魚を食べました。｜木漏れ日《こもれび》がきれいだった。<img src=x>\n" + (
    "犬は公園を走って、友達と遊びました。\n" * 50
)


def word(page, text):
    return page.locator(".passage [role=button]", has_text=text).first


def choose_file(page, name, content):
    file = {"name": name, "mimeType": "application/zip", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_reading_a_text_and_learning_its_words(visit):
    page = visit("/read", "phone")
    page.get_by_label("Paste a chapter").fill(STORY)
    assert_sound(page, "texts")
    button(page, "Read it").click()
    expect(page.get_by_text("This page: 0% known")).to_be_visible()
    expect(page.locator(".passage[lang=ja]")).to_contain_text("<img src=x>")
    expect(page.locator(".passage rt")).to_have_text("こもれび")
    expect(page.get_by_role("contentinfo")).to_have_count(0)

    word(page, "食べました").click()
    button(page, "Add 食べる (to eat) to my cards").click()
    expect(word(page, "食べました")).to_have_accessible_description("Learning")
    expect(page.get_by_text("Electronic Dictionary Research")).to_be_attached()
    assert_sound(page, "reader")
    assert_in_sight(page, "reader", ["h1", "#tapped", ".entries li", "[aria-label='Next page']"])

    word(page, "食べました").press("Home")
    expect(page.locator("#tapped")).to_have_text("猫")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#tapped")).to_have_text("が")
    button(page, "I know it").press("Enter")
    expect(word(page, "が")).to_have_accessible_description("Known")
    button(page, "Not known after all").press("Enter")
    expect(word(page, "が")).to_have_accessible_description("Not met")
    page.keyboard.press("Escape")
    expect(word(page, "が")).to_be_focused()

    with page.expect_response(lambda it: it.request.method == "PATCH"):
        button(page, "Next page").click()
    page.reload()
    expect(page.get_by_role("spinbutton", name="Page")).to_have_value("2")
    button(page, "I know the rest…").click()
    button(page, "Yes, I know them").click()
    expect(page.get_by_text("This page: 100% known")).to_be_visible()

    page.get_by_role("link", name="Learn this text").click()
    page.get_by_role("checkbox", name="きれい").first.wait_for()
    page.get_by_role("checkbox", name=re.compile("^魚")).uncheck()
    assert_sound(page, "learn-text")
    button(page, "Make a deck of 3 words").click()
    expect(page).to_have_url(re.compile("/words/decks/"))
    page.get_by_text("Add many").click()
    page.get_by_label("A pair on each line").fill("泳いだ")
    button(page, "Fill in the meanings").click()
    expect(page.get_by_label("A pair on each line")).to_have_value(
        re.compile(r"泳ぐ\[およぐ\] - to swim")
    )
    button(page, "Add these").click()
    expect(page.get_by_text("Pairs added: 1.")).to_be_visible()

    go(page, "/words/import")
    page.get_by_label("Words, or cells").fill("木漏れ日 - sunlight")
    button(page, "Read these words").click()
    expect(page.get_by_role("heading", name="Found 1 pair")).to_be_visible()


def test_the_search_box_and_a_brought_dictionary(visit):
    page = visit("/find", theme="dark")
    for text, meaning in (("食べました", "to eat"), ("mice", "small rodents")):
        page.get_by_role("searchbox").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_text(meaning).first).to_be_visible()
    expect(page.get_by_text("A valid word.")).to_be_visible()
    assert_sound(page, "word")

    go(page, "/read")
    page.get_by_role("heading", name="Add a text").wait_for()
    choose_file(page, "cuento.epub", epub("<p>Hablábamos de gatos.</p>", language="es"))
    word(page, "gatos").click()
    expect(page.get_by_text("No dictionary of Spanish is built in.")).to_be_visible()
    page.get_by_role("link", name="Bring one of your own").click()
    page.get_by_role("heading", name="Bring a dictionary").wait_for()
    choose_file(page, "es.zip", b"not a dictionary")
    expect(page.get_by_text("this is no ZIP file")).to_be_visible()
    choose_file(page, "es.zip", spanish())
    expect(page.get_by_text("Spanish → English · 5 entries · Yours")).to_be_visible()
    page.get_by_text("Change or delete").click()
    assert_sound(page, "dictionaries")
    page.go_back()
    word(page, "gatos").click()
    expect(page.get_by_text("cat <b>or</b> jack")).to_be_visible()

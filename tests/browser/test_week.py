"""A teacher's week: from two pasted lists to a spreadsheet of marks."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_in_sight, assert_sound, button, go
from tests.server import Guest, Server
from tests.site.in_process import DAY

ROSTER = (Path(__file__).parents[1] / "words/files/ordinary/roster-export.csv").read_text("utf-8")
SENTENCES = {"their": "It is their dog.", "there": "Put it there.", "rhythm": "Feel the rhythm."}
WORDS = {text.replace(word, "[…]"): word for word, text in SENTENCES.items()}
# A headless browser has no voice.
VOICE = """
window.said = [];
speechSynthesis.getVoices = () => [{ lang: "fr_FR" }, { lang: "en_GB" }];
speechSynthesis.speak = (it) => (said.push([it.text, it.lang]), setTimeout(() => it.onend()));
"""


@pytest.fixture
def server(new_database):
    with Server(new_database(), seed=1) as running:
        yield running


def link(page, name):
    return page.get_by_role("link", name=name)


def asked_word(page):
    return WORDS[page.locator(".clue").inner_text().strip()]


def make_cards(teacher):
    teacher.get_by_label("Paste names").fill(ROSTER)
    button(teacher, "Find the names").click()
    expect(teacher.get_by_label("Check the names")).to_have_value("Ana Silva\nTom Berg\nZoë Núñez")
    button(teacher, "Make login cards").click()
    expect(teacher.locator("li code")).to_have_count(3)
    teacher.go_back()
    teacher.reload()
    link(teacher, "Login cards").click()
    teacher.emulate_media(media="print")
    expect(teacher.locator("li code").first).to_have_css("color", "rgb(0, 0, 0)")
    teacher.emulate_media(media="screen")
    return teacher.locator("li code").all_inner_texts()


def set_work(teacher, titles):
    link(teacher, "Set work").click()
    teacher.get_by_label("Spellings, or words").fill("\n".join(map(" - ".join, SENTENCES.items())))
    for title in titles:
        teacher.get_by_role("checkbox", name=title).check()
    teacher.get_by_label("Title").fill("Week 1")
    teacher.get_by_label("Tries").select_option("2")
    teacher.reload()
    expect(teacher.get_by_text("Found 3 words")).to_be_visible()
    assert_sound(teacher, "set-work")
    button(teacher, "Set homework").click()
    expect(link(teacher, "Week 1")).to_have_count(2 * len(titles))


def learn_spellings(pupil):
    link(pupil, "Words to learn").click()
    card = pupil.locator("form.panel, h1:text('Done for today')")
    while "Done for today" not in (shown := card.text_content()):
        if "Do you remember?" in shown and "Right!" not in shown:
            pupil.get_by_label("Spell the word").fill(asked_word(pupil))
        card.locator(".primary").click()
        expect(card).not_to_have_text(shown)


def sit_dictation(pupil):
    button(pupil, "Start").click()
    for number in (1, 2, 3):
        expect(pupil.get_by_text(f"{number} / 3")).to_be_visible()
        word = asked_word(pupil)
        heard = [[text, "en-GB"] for text in (word, SENTENCES[word], word)]
        pupil.wait_for_function("heard => `${said.slice(-3)}` === `${heard}`", arg=heard)
        assert word not in pupil.get_by_role("main").inner_text()
        if number == 1:
            assert_in_sight(pupil, "dictation", [".hear", ".clue", "input", ".primary"])
            assert_sound(pupil, "dictation")
        pupil.get_by_label("Spell the word").fill(word.replace("rhythm", "rithum"))
        pupil.keyboard.press("Enter")
        if number == 1:
            expect(pupil.get_by_text("2 / 3")).to_be_visible()
            pupil.reload()
            button(pupil, "Carry on").click()


def test_from_two_pasted_lists_to_a_spreadsheet_of_marks(visit, server):
    titles = [f"Year 5{letter}" for letter in "ABCDE"]
    with server.client() as client:
        account = Guest(client).sign_up()
        ids = [account.post("/classes", {"title": it}).json()["id"] for it in titles]
    path = f"/classes/{ids[0]}"
    teacher = visit(path, theme="dark", player=account)
    codes = make_cards(teacher)
    go(teacher, path)
    set_work(teacher, titles)
    link(teacher, "Week 1").nth(1).click()
    test = teacher.get_by_label("Link for pupils").input_value()

    pupil = visit("/join", "phone")
    pupil.context.add_init_script(VOICE)
    pupil.get_by_label("PIN or code").wait_for()
    pupil.goto(f"/join#{codes[0]}")
    button(pupil, "Sign in").click()
    expect(pupil.get_by_role("heading", name="Hello, Ana Silva")).to_be_visible()
    expect(link(pupil, "A dictation")).to_have_count(0)
    assert_sound(pupil, "pupil-home")
    learn_spellings(pupil)

    server.advance(10 * DAY)
    pupil.context.clear_cookies()
    pupil.goto(test)
    pupil.get_by_label("The code on your login card").fill(codes[0])
    button(pupil, "Sign in").click()
    sit_dictation(pupil)
    expect(pupil.get_by_text("2 of 3")).to_be_visible()
    expect(button(pupil, "Try again (1 left)")).to_be_visible()
    assert_sound(pupil, "test-result")

    teacher.reload()
    button(teacher, "Accept “rithum” for rhythm").click()
    expect(teacher.get_by_text("3 of 3 right")).to_be_visible()
    link(teacher, "Ana Silva").click()
    expect(teacher.get_by_text("100%")).to_be_visible()
    assert_sound(teacher, "pupil-page")
    link(teacher, "Back to the class").click()
    expect(teacher.get_by_text("1 of 3 done")).to_have_count(2)
    assert_sound(teacher, "class")
    link(teacher, "Markbook").click()
    with teacher.expect_download() as saved:
        link(teacher, "Export for a spreadsheet").click()
    rows = saved.value.path().read_text("utf-8").splitlines()
    assert rows[1:] == [
        "Ana Silva,3,3",
        *(f"{it},not begun,not begun" for it in ("Tom Berg", "Zoë Núñez")),
    ]
    assert_sound(teacher, "markbook")
    link(teacher, "Forgetting").click()
    expect(teacher.get_by_text("Shaky for 1 of 1")).to_have_count(3)
    assert_sound(teacher, "forgetting")
    button(teacher, "Start a five-minute starter").click()
    expect(teacher.locator(".pin")).to_be_visible()

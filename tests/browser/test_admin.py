import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound, assert_sound_on_both, button, start, type_word
from tests.server import FINISH, PASSWORD, Guest, Server, add_administrator, word


@pytest.fixture
def server(tmp_path):
    """A site of each test's own, as these tests change its settings."""
    database = tmp_path / "site.db"
    add_administrator(database, "Ada")
    with Server(database) as running:
        yield running


@pytest.fixture
def guest(server):
    with server.client() as client:
        yield Guest(client)


@pytest.fixture
def administer(visit):
    def open_page(path="/admin", **screen):
        page = visit(**screen)
        assert page.request.post("/api/v1/sessions", data={"name": "Ada", "password": PASSWORD}).ok
        page.goto(path)
        return page

    return open_page


def go(page, section):
    page.get_by_role("navigation", name="Administration").get_by_text(section).click()


def value(page, letter):
    return page.get_by_label(f"Value of {letter}")


def save_value(page, letter, number):
    value(page, letter).fill(str(number))
    button(page, "Save values").click()


def says(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def total(page):
    return page.get_by_role("region", name="Score").locator(".figure")


def upload(page, label, path):
    with page.expect_file_chooser() as chooser:
        button(page, label).click()
    chooser.value.set_files(path)
    if label == "Replace from a file":
        button(page, "Yes, replace them").click()


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("link", name=label).click()
    return started.value.path().read_text(encoding="utf-8-sig")


def manage(page, name):
    row = page.get_by_role("listitem").filter(has_text=name)
    row.locator("summary").click()
    return row


def test_a_new_game_uses_the_edits_and_an_older_one_replays_unchanged(administer, guest):
    older = guest.play(guest.start(letters="quitzxv"), word("quit"), FINISH)
    page = administer(device="phone", theme="dark")
    value(page, "Q").fill("20")
    says(page, "was 10")
    assert_sound_on_both(page, "admin-settings")
    button(page, "Save values").click()
    says(page, "New games use these values.")

    go(page, "Words")
    page.get_by_label("Words to add").fill("quix\nr2d2")
    button(page, "Save words").click()
    says(page, "Added 1 word. Skipped 1.")
    says(page, "Line 2:")
    page.get_by_label("Words that start with").fill("quix")
    expect(button(page, "Remove quix")).to_be_visible()
    assert_sound_on_both(page, "admin-words")

    go(page, "Players")
    manage(page, "Ada")
    assert_sound_on_both(page, "admin-players")
    manage(page, guest.name).get_by_role("link", name="Their games").click()
    expect(page.locator(f"a[href*='{older['id']}']").first).to_be_visible()
    assert_sound_on_both(page, "admin-games")
    go(page, "Log")
    expect(page.get_by_role("listitem").filter(has_text="20").first).to_contain_text("Ada")
    assert_sound_on_both(page, "admin-log")

    page.goto("/")
    start(page, "The hand game", letters="quitzxv")
    type_word(page, "quix")
    expect(total(page)).to_have_text(str((20 + 1 + 1 + 8) * 4))

    page.goto(f"/play/{older['id']}/replay")
    button(page, "Step forward").click()
    expect(total(page)).to_have_text(str((10 + 1 + 1 + 1) * 4))


def test_a_value_out_of_range_is_refused_beside_its_field(administer):
    page = administer(device="phone")
    value(page, "A").fill("2")
    save_value(page, "Q", -5)
    expect(value(page, "Q")).to_have_attribute("aria-invalid", "true")
    expect(value(page, "Q")).to_be_focused()
    expect(value(page, "Q")).to_have_value("-5")
    expect(page.get_by_role("alert").first).to_be_in_viewport()

    size = page.get_by_label("Letters in a hand")
    size.fill("99")
    button(page, "Save rules").click()
    expect(size).to_have_attribute("aria-invalid", "true")
    assert_sound(page, "admin-refused")

    page.reload()
    expect(value(page, "A")).to_have_value("1")


def test_the_second_of_two_administrators_overwrites_nothing(administer):
    first, second = administer(), administer(device="phone")
    value(second, "Z").fill("15")
    save_value(first, "Q", 20)
    says(first, "Saved.")

    button(second, "Save values").click()
    says(second, "Another administrator saved first")
    assert_sound(second, "admin-stale")
    button(second, "Load their version").click()
    expect(value(second, "Q")).to_have_value("20")
    expect(value(second, "Z")).to_have_value("15")
    button(second, "Save values").click()
    says(second, "Saved.")

    first.reload()
    expect(value(first, "Q")).to_have_value("20")
    expect(value(first, "Z")).to_have_value("15")


def test_values_are_exported_imported_and_reset_and_rules_are_kept(administer, write):
    page = administer()
    values = json.loads(download(page, "Export"))
    upload(page, "Import", write("{", "broken.json"))
    says(page, "not valid JSON")
    upload(page, "Import", write(json.dumps(values | {"e": 9}), "letter-values.json"))
    expect(value(page, "E")).to_have_value("9")
    button(page, "Reset to defaults").click()
    button(page, "Save values").click()
    says(page, "Saved.")
    assert json.loads(download(page, "Export")) == values

    page.get_by_label("Letters in a hand").fill("9")
    page.get_by_role("switch", name="Sign-up").uncheck()
    button(page, "Save rules").click()
    says(page.get_by_role("form", name="House rules"), "Saved.")
    page.reload()
    expect(page.get_by_label("Letters in a hand")).to_have_value("9")
    expect(page.get_by_role("switch", name="Sign-up")).not_to_be_checked()
    expect(page.get_by_role("switch", name="Guest play")).to_be_checked()


def test_the_word_list_is_replaced_pruned_and_brought_back(administer, write):
    page = administer("/admin/words")
    upload(page, "Replace from a file", write("\n", "empty.txt"))
    says(page, "empty")
    upload(page, "Replace from a file", write("cat\ndog\nemu\n"))
    found = page.get_by_role("list", name="Words found").locator("span")
    expect(found).to_have_text(["cat", "dog", "emu"])
    button(page, "Remove dog").click()
    expect(found).to_have_text(["cat", "emu"])
    assert download(page, "Export").split() == ["cat", "emu"]

    versions = page.get_by_role("region", name="Versions").get_by_role("listitem")
    expect(versions.first).to_contain_text("2 words")
    button(versions.nth(1), "Go back").click()
    expect(found).to_have_text(["cat", "dog", "emu"])


def test_players_are_managed_and_their_games_exported(administer, guest):
    game = guest.start()
    page = administer("/admin/players")
    own = manage(page, "Ada")
    button(own, "Remove as administrator").click()
    expect(own.get_by_role("alert").last).to_contain_text("administrator")
    own.get_by_label("New password").fill("x")
    button(own, "Reset password").click()
    expect(own.get_by_label("New password")).to_have_attribute("aria-invalid", "true")

    page.get_by_label("Find by name").fill(guest.name)
    expect(own).to_be_hidden()
    row = manage(page, guest.name)
    button(row, "Disable").click()
    expect(row.locator("summary")).to_contain_text("Disabled")
    assert guest.post("/games", {"kind": "hand"}).is_client_error

    row.get_by_role("link", name="Their games").click()
    assert game["id"] in download(page, "Download CSV")
    page.get_by_label("Games to export").select_option("draw")
    assert game["id"] not in download(page, "Download CSV")
    page.get_by_role("link", name="See everyone's").click()
    says(page, "Everyone's games")
    page.go_back()
    says(page, "One player's games")


def test_strangers_and_guests_are_not_allowed(visit):
    page = visit("/admin", device="phone")
    expect(page.get_by_role("heading", name="Not allowed")).to_be_visible()
    assert_sound(page, "admin-not-allowed")
    assert page.request.post("/api/v1/guests", data={}).ok
    page.goto("/admin/players")
    expect(page.get_by_role("heading", name="Not allowed")).to_be_visible()

from playwright.sync_api import expect

from tests.browser.screens import assert_fits, assert_sound, button, go
from tests.server import Guest

NAMES = [
    "Ann",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Fay",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kit",
    "Lou",
    "Maria del Carmen Etxeberria",
]


def enter(within, *scores):
    for field, score in zip(within.get_by_role("spinbutton").all(), scores, strict=True):
        field.fill(str(score))
    button(within, "Save the result").click()


def test_a_night_from_the_directors_phone(visit, guest):
    page = visit("/clubs", "phone", player=guest.sign_up())
    page.get_by_label("Its name").fill("Tuesdays")
    button(page, "Make the club").click()
    page.get_by_role("link", name="Start a tournament").click()
    page.get_by_label("New names").fill("\n".join(NAMES))
    button(page, "Add the names").click()
    expect(page.get_by_text("Players: 13")).to_be_visible()
    assert_sound(page, "club-new-tournament")
    button(page, "Start").click()
    button(page, "Pair round 1").click()
    expect(page.get_by_text("Results to come: 6")).to_be_visible()

    page.get_by_role("link", name="Players").click()
    page.get_by_label("New names").fill("Ned")
    button(page, "Add the names").click()
    page.get_by_role("combobox", name="Ned").wait_for()
    assert_fits(page, "club-players")
    page.get_by_role("link", name="Games").click()
    button(page, "Pair Ned").click()
    button(page, "Save the pairing").click()
    expect(page.get_by_text("Results to come: 7")).to_be_visible()

    # Bo claims his name, and enters his own result just before the director enters another.
    path = f"/tournaments/{page.url.rpartition('/')[2]}"
    club = f"/clubs/{guest.get(path).json()['club_id']}"
    (claim,) = (it["claim"] for it in guest.get(club).json()["members"] if it["name"] == "Bo")
    his = visit(f"/claim/{claim}", "phone", player=Guest(guest.client).sign_up())
    his.get_by_role("button", name="Yes, add them").click()
    his.get_by_role("link", name="Players: 14").click()
    expect(his.get_by_role("heading", name="You start against Ann")).to_be_visible()
    assert_sound(his, "club-own-game")
    page.get_by_role("button", name="Board 1").click()
    enter(his, 412, 388)
    expect(his.get_by_role("row", name="Bo 1–0 +24")).to_be_visible()
    go(his, f"{path}/wall")
    expect(page.get_by_text("Results to come: 6")).to_be_attached()
    enter(dialog := page.get_by_role("dialog"), 312, 388)
    expect(dialog).to_contain_text("Another result was entered first: Bo 412, Ann 388.")
    assert_sound(page, "club-result")
    button(dialog, "Save the result").click()
    expect(his.get_by_role("row", name="Ann 1–0 +76")).to_be_visible()
    assert_fits(his, "club-wall")

    for pairing in guest.get(path).json()["rounds"][0]["pairings"][1:]:
        guest.post(f"{path}/pairings/{pairing['id']}/result", {"scores": [400, 350]})
    expect(page.get_by_text("Results to come")).to_be_hidden()
    assert_fits(page, "club-round")
    button(page, "Finish").click()
    expect(his.get_by_role("listitem").first).to_contain_text("The winner Ann")
    page.get_by_role("link", name="More").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="The file for tsh").click()
    assert download.value.path().read_text().startswith("Ann 0 2; 388; p12 2\n")
    assert_fits(page, "club-more")
    go(page, f"{club}/members")
    button(page, "Edit Ann").wait_for()
    assert_fits(page, "club-members")
    go(page, club)
    expect(page.get_by_role("row", name="Ann")).to_contain_text("1662?")
    assert_sound(page, "club")
    page.get_by_role("row", name="Ann").get_by_role("link").click()
    expect(page.get_by_role("row", name="Bo 1–0")).to_be_visible()
    assert_fits(page, "club-profile")

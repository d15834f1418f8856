import re

from playwright.sync_api import expect

from tests.browser.screens import assert_sound
from tests.server import Guest

PASS = {"type": "pass"}


def test_the_front_page_and_the_title_show_whose_turn_it_is(visit, server):
    host = Guest(server.client())
    game = host.start("crossword", seats=["you", "friend"])
    page = visit(device="phone")
    page.request.post("/api/v1/guests", data={})
    seat = {"invitation": game["invitation"]}
    assert page.request.post(f"/api/v1/games/{game['id']}/seats", data=seat).ok
    page.add_init_script("setInterval = () => 0")  # or a poll would hide a missed refresh
    page.reload()
    expect(page.get_by_text("In play: carry on")).to_be_visible()
    expect(page).to_have_title("Wordhall")

    host.play(host.show(game), PASS)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page).to_have_title("(1) Wordhall")
    assert_sound(page, "your-turn")
    page.get_by_role("link", name="History").click()
    expect(page).to_have_title("(1) History · Wordhall")
    page.go_back()

    page.get_by_role("region", name="Your turn").get_by_role("link", name=host.name).click()
    your_turn = re.compile("^Your turn · ")
    expect(page).to_have_title(your_turn)
    move = {"version": host.show(game)["version"], "move": PASS}
    page.request.post(f"/api/v1/games/{game['id']}/moves", data=move)
    expect(page).to_have_title(re.compile("^Crossword"))
    host.play(host.show(game), PASS)
    expect(page).to_have_title(your_turn)

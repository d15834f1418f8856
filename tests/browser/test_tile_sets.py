import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_sound, button
from tests.server import Server, administrator


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A site of their own, as these tests change its settings."""
    with Server(tmp_path_factory.mktemp("tiles") / "site.db", traced=False) as running:
        yield running


@pytest.mark.parametrize(("device", "theme"), [("phone", "dark"), ("desktop", "light")])
def test_a_tile_set_is_edited_refused_and_reset(visit, server, device, theme):
    page = visit(device=device, theme=theme)
    page.context.set_extra_http_headers(administrator(server).headers)
    page.goto("/admin/tiles")
    page.get_by_role("combobox", name="Tile set").select_option("es")
    count, value = page.get_by_label("Count of CH"), page.get_by_label("Value of Ñ")
    defaults = count.input_value(), value.input_value()

    count.fill("99")
    button(page, "Save tiles").click()
    expect(page.get_by_text("The count of CH must be")).to_be_visible()
    expect(count).to_be_focused()
    count.fill("7")
    value.fill("21")
    assert_sound(page, "tile-sets")
    button(page, "Save tiles").click()
    expect(page.get_by_text("Saved. New games")).to_be_visible()

    page.reload()
    page.get_by_role("combobox", name="Tile set").select_option("es")
    expect(count).to_have_value("7")
    expect(value).to_have_value("21")
    button(page, "Reset to defaults").click()
    button(page, "Save tiles").click()
    expect(page.get_by_text("Saved. New games")).to_be_visible()
    assert (count.input_value(), value.input_value()) == defaults

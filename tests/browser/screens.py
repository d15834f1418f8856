"""What browser tests share."""

import os
import secrets
from itertools import product
from pathlib import Path

import pytest
from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe

from tests.site import PASSWORD

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}

# Two runs meet both widths and both themes.
_SCREENS = [("phone", "dark"), ("desktop", "light")]

on_every_screen = pytest.mark.parametrize(("device", "theme"), _SCREENS)

_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_sound(page, name):
    """With `SCREENSHOTS` set to a folder, this checks and pictures every width and theme."""
    if not (folder := os.environ.get("SCREENSHOTS")):
        _assert_usable(page)
        return
    before = page.viewport_size, page.evaluate("document.documentElement.dataset.theme")
    for device, theme in product(DEVICES, ("light", "dark")):
        _show_as(page, DEVICES[device]["viewport"], theme)
        page.screenshot(path=Path(folder) / f"{name}-{device}-{theme}.png", full_page=True)
        _assert_usable(page)
    _show_as(page, *before)


def _show_as(page, viewport, theme):
    page.set_viewport_size(viewport)
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)


def _assert_usable(page):
    """No axe finding and no sideways scrolling."""
    # `Axe.run` would load the script each time, and send back every rule that passed.
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    options = {"runOnly": _RULES, "resultTypes": ["violations"]}
    found = page.evaluate("async options => (await axe.run(options)).violations", options)
    assert not found, AxeResults({"violations": found}).generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def start(page, title, **fields):
    """Start a game from the front page. Keywords are the names of its option fields."""
    card = page.get_by_role("article", name=title)
    if fields:
        card.get_by_text("Options").click()
    for name, value in fields.items():
        field = card.locator(f"[name={name}]")
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(str(value))
        else:
            field.fill(str(value))
    button(card, f"Play {title}").click()


def type_word(page, word):
    page.get_by_label("Your word").fill(word)
    page.get_by_label("Your word").press("Enter")


def unique_name(stem):
    """A name that no other test has taken on the shared server."""
    return f"{stem} {secrets.token_hex(3)}"


def enter(page, form, name, password=PASSWORD):
    """Send one of the account page's forms that ask for a name and a password."""
    fields = page.get_by_role("form", name=form)
    fields.get_by_label("Name").fill(name)
    fields.get_by_label("Password").fill(password)
    fields.get_by_role("button").click()

"""A short pass of the main screens in WebKit and Firefox: `make test-browsers`.

It needs Debian's webkit2gtk-driver, xvfb and firefox-esr, and Mozilla's geckodriver on the path.
"""

import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.ports import free_port
from tests.server import eventually

DRIVERS = {
    "webkit": (["WebKitWebDriver"], {}),
    "firefox": (["geckodriver"], {"moz:firefoxOptions": {"args": ["-headless"]}}),
}
_PRESS = """
const found = [...document.querySelectorAll("button, a")].find(
    (each) => (each.getAttribute("aria-label") ?? each.innerText).trim() === arguments[0]);
found?.click();
return !!found;
"""


class Window:
    """The little of WebDriver that this pass needs."""

    def __init__(self, session, site):
        self._session, self._site = session, site

    def open(self, path):
        self._session.post("url", json={"url": self._site + path}).raise_for_status()

    def run(self, script, *arguments):
        answer = self._session.post("execute/sync", json={"script": script, "args": arguments})
        return answer.raise_for_status().json()["value"]

    def press(self, name):
        eventually(lambda: self.run(_PRESS, name))

    def shows(self, text):
        eventually(lambda: text in self.run("return document.body.innerText"))
        return self.run("return document.documentElement.scrollWidth <= innerWidth")


@contextmanager
def driven(name):
    command, options = DRIVERS[name]
    address = f"http://127.0.0.1:{(port := free_port())}"

    def is_listening():
        with suppress(httpx.TransportError):
            return httpx.get(f"{address}/status")

    driver = subprocess.Popen([*command, f"--port={port}"])
    try:
        eventually(is_listening)
        wanted = {"capabilities": {"alwaysMatch": options}}
        made = httpx.post(f"{address}/session", json=wanted, timeout=60).raise_for_status()
        session = f"{address}/session/{made.json()['value']['sessionId']}"
        try:
            yield httpx.Client(base_url=session, timeout=60)
        finally:
            httpx.delete(session, timeout=60)
    finally:
        driver.terminate()


@pytest.mark.parametrize("name", DRIVERS)
def test_the_main_screens(name, server):
    with driven(name) as session:
        window = Window(session, server.url)
        window.open("/")
        window.press("Play Crossword")
        window.press("Pass")
        window.press("Yes, pass")
        assert window.shows("Casual bot played")
        window.open("/study/japanese")
        window.press("Got it")
        for path, text in (
            ("/", "Hello,"),
            ("/puzzles", "Show the answer"),
            ("/find?anagram=cat", "ACT"),
            ("/classes", "Join with a code"),
            ("/join", "PIN or code"),
        ):
            window.open(path)
            assert window.shows(text), path

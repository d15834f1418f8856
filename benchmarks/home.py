"""What the first page loads, the time to a first move on a slow phone, and what home costs."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import duration, header, row, timed
from tests.browser.chromium import find_chromium
from tests.browser.screens import DEVICES, button
from tests.server import Server
from tests.site.support import new_guest, show_home
from wordhall.games.registry import GAMES
from wordhall.library.sources import word_store_of
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.tables import seats
from wordhall.web.features import open_site

HISTORIES, IN_PLAY, ROUNDS = (10, 10_000), 5, 200
# Lighthouse's phone: 1.6 Mbit/s down, 150 ms there and back, and a quarter of this processor.
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200e3, "uploadThroughput": 94e3}
_SCRIPT_BYTES = """performance.getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js"))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


def first_visit(browser: Browser, url: str) -> tuple[int, float, float]:
    """The bytes of script, and the seconds until the page shows and until a word is judged."""
    page = browser.new_context(**DEVICES["phone"]).new_page()
    control = page.context.new_cdp_session(page)
    control.send("Network.emulateNetworkConditions", NETWORK)
    control.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    started = time.perf_counter()
    page.goto(url, wait_until="commit")
    (play := button(page, "Play The hand game")).wait_for()
    shown, script = time.perf_counter() - started, page.evaluate(_SCRIPT_BYTES)
    play.click()
    with page.expect_response("**/moves"):
        button(page, "Finish").click()
    moved = time.perf_counter() - started
    page.context.close()
    return script, shown, moved


def home_seconds(folder: str) -> list[float]:
    with closing(open_site(f"{folder}/homes.db", word_store_of(["cat"], None))) as site:
        players, game = [new_guest(site)[0] for _ in HISTORIES], GAMES["connect"]
        for player, count in zip(players, HISTORIES, strict=True):
            for _ in range(count - IN_PLAY):
                site.run(start_game, player, game.kind, plan=["you", "you"])
            with site.database.write() as connection:
                ending = seats.update().filter_by(player_id=player.id)
                connection.execute(ending, {"outcome": "finished", "summary": "Over"})
            for _ in range(IN_PLAY):
                site.run(start_game, player, game.kind, plan=["you", "friend"])
        runs = [[timed(show_home, site, each)[0] for each in players] for _ in range(ROUNDS)]
    return [statistics.median(each) for each in zip(*runs, strict=True)]


def run(word_file: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Server(f"{folder}/site.db", traced=False) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            visits = [first_visit(browser, server.url) for _ in range(3)]
        script, shown, moved = map(statistics.median, zip(*visits, strict=True))
        header("Script, compressed", "The first page", "A first move")
        row(f"{script / 1000:.0f} KB", duration(shown), duration(moved))
        few, many = home_seconds(folder)
    print()
    header(*(f"Home, with {count:,} games" for count in HISTORIES), "Ratio")
    row(duration(few), duration(many), f"{many / few:.2f}×")

"""That cost does not grow with history, or with what others do. Each row is a ratio."""

import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import ExitStack, closing
from http.server import ThreadingHTTPServer
from pathlib import Path

from benchmarks.decks import deck_file
from benchmarks.measure import duration, header, row, timed
from benchmarks.sites import cpu_seconds, resident
from tests.configured import configured
from tests.server import Guest, Server
from tests.site.learning.homework import Homework, add_deck
from tests.site.notifications.test_pushing import Service, browser
from tests.site.support import keep_cards
from tests.web.test_overload import OPENING, begin
from wordhall.library.sources import word_store_of
from wordhall.runtime.jobs import Job, begin_job, metered
from wordhall.site.accounts.actions import make_account, sign_in_as
from wordhall.site.common import Site, new_id
from wordhall.site.common.options import SiteOptions
from wordhall.site.notifications.actions import subscribe
from wordhall.site.notifications.jobs import tell_waiting
from wordhall.site.play.actions.seating import start_game
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.study.cards import Card
from wordhall.web.features import open_site
from wordhall.words.decks.reader import DeckChoices

LARGE_DECK, EDITS, TRIALS, WORDS_EACH = 50_000, 30, 40, 5
VISITORS, SLOW_ENDPOINTS, HOGS = 30, 8, 2


def compare(
    what: str, first: float, second: float, show: Callable[[float], str] = duration
) -> None:
    row(what, show(first), show(second), f"{second / first:.2f}×")


def megabytes(size: float) -> str:
    return f"{size:.0f} MB"


class Learner(Guest):
    def __init__(self, server: Server, token: str, deck: str) -> None:
        self.client, self.headers = server.client(), {"Authorization": f"Bearer {token}"}
        self.path = f"/study/{deck}"
        self.card = self.get(f"{self.path}/next").json()["card"]

    def answer(self, text: str | None = None) -> float:
        body = {"card": self.card["id"], "text": text or self.card["prompt"][::-1]}
        seconds, verdict = timed(self.post, f"{self.path}/answers", body)
        self.card = verdict.raise_for_status().json()["next"]
        return seconds

    def home(self) -> float:
        return timed(lambda: self.get("/me/home").raise_for_status())[0]


def account(site: Site) -> tuple:
    return site.run(sign_in_as, site.run(make_account, new_id(), "no password").id)


def edits(site: Site, server: Server) -> None:
    """Every card is due. Edits change, add and remove an item in turn."""
    owner, token = account(site)
    deck = add_deck(site, owner, LARGE_DECK)
    facts = {"interval": 9, "stability": 9, "difficulty": 5, "learning_step": None, "last_day": 1}
    ids = site.run(whole_deck, deck).places
    keep_cards(site, owner, deck, [Card(it, "understand", "type", **facts) for it in ids])
    learner = Learner(server, token, deck)
    learner.answer("a wrong one, for which the lookalikes are worked out")
    before, after, held = [], [], []
    for number in range(EDITS):
        before.append([learner.answer() for _ in range(3)][-1])
        pair, index = {"cue": f"new{number}", "response": f"wen{number}"}, 40_000 + number
        change = [{"change": [pair | {"index": index}]}, {"add": [pair]}, {"remove": [index]}]
        body = {"revision": number, **change[number % 3]}
        learner.call("PATCH", f"/decks/{deck}", body).raise_for_status()
        after.append(learner.answer())
        held.append(resident(server))
    compare("An answer; the first after an edit", *map(statistics.median, (before, after)))
    compare(f"Memory after one edit; after {EDITS}", held[0], held[-1], megabytes)
    learner.call("DELETE", f"/decks/{deck}").raise_for_status()
    time.sleep(3)
    compare("Memory with the deck; once it is deleted", held[-1], resident(server), megabytes)


def history(site: Site, server: Server) -> None:
    """Each piece of homework has words of its own. Home follows an answer, as a pupil's does."""
    learners = []
    for finished in (1, 40, 400):
        work = Homework(site, (finished + 40) * WORDS_EACH)
        for start in range(0, finished * WORDS_EACH, WORDS_EACH):
            work.finish(work.assign(work.ids[start : start + WORDS_EACH]))
        work.assign(work.ids[finished * WORDS_EACH :])
        learners.append(Learner(server, work.tokens[0], work.deck))
    trials = [[(each.answer(), each.home()) for each in learners] for _ in range(TRIALS)]
    for place, what in enumerate(("An answer", "Home")):
        one, *more = (
            statistics.median(it[place] for it in own) for own in zip(*trials, strict=True)
        )
        for finished, seconds in zip((40, 400), more, strict=True):
            compare(f"{what} with 1 finished assignment; with {finished}", one, seconds)


def many_decks(site: Site, server: Server) -> None:
    learners = []
    for count in (60, 70):
        owner, token = account(site)
        for _ in range(count):
            (learner := Learner(server, token, add_deck(site, owner, 500))).answer()
        learners.append(learner)
    trials = [[each.home() for each in learners] for _ in range(TRIALS)]
    compare("Home with 60 decks; with 70", *map(statistics.median, zip(*trials, strict=True)))


def searches(server: Server) -> None:
    visitors = [Guest(server.client()) for _ in range(VISITORS)]

    def puzzle() -> float:
        ask = visitors[0].post
        return statistics.median(timed(ask, "/puzzles/daily")[0] for _ in range(TRIALS))

    def analysis_cost(callers: list[Guest], seconds: float) -> tuple[float, float]:
        before, deep = cpu_seconds(server), OPENING | {"effort": 3}
        with ExitStack() as staying:
            for each in callers:
                staying.enter_context(begin(server, "/analysis/crossword", deep, each.token))
            time.sleep(seconds)
            meanwhile = puzzle()
        time.sleep(10)
        return cpu_seconds(server) - before, meanwhile

    quiet = puzzle()
    one, (all_left, busy) = analysis_cost(visitors[:1], 10)[0], analysis_cost(visitors, 1)
    compare(f"The stored puzzle; while {VISITORS} wait for deep analysis", quiet, busy)
    compare(f"CPU for one deep analysis; for {VISITORS} whose callers leave", one, all_left)


def pushes(folder: str) -> None:
    with ThreadingHTTPServer(("127.0.0.1", 0), Service) as service:
        service.heard, service.may_answer = [], threading.Event()
        url = f"http://127.0.0.1:{service.server_port}"
        threading.Thread(target=service.serve_forever, daemon=True).start()
        words, options = word_store_of(None, None), SiteOptions(push_services=url)
        with closing(open_site(f"{folder}/push.db", words, options)) as site:
            host, waiting = account(site)[0], []

            def notice_beside(slow: int) -> float:
                for path in (*["slow"] * slow, "quick"):
                    site.run(
                        subscribe, player := account(site)[0], browser(f"{url}/{path}{new_id()}")
                    )
                    site.run(start_game, host, "connect", plan=["you", f"@{player.name}"])
                service.heard.clear()
                began = time.perf_counter()
                waiting.extend(tell_waiting(site))
                while not any(path.startswith("/quick") for path, *_ in service.heard):
                    time.sleep(0.001)
                return time.perf_counter() - began

            alone = statistics.median(notice_beside(0) for _ in range(5))
            compare(
                f"A notice; beside {SLOW_ENDPOINTS} that hang", alone, notice_beside(SLOW_ENDPOINTS)
            )
            service.may_answer.set()
            wait(waiting)
        service.shutdown()


def charges(site: Site, folder: str) -> None:
    def import_once() -> tuple[float, float]:
        begin_job(job := Job("someone"))
        arguments = import_deck, account(site)[0], deck_file(folder, 10_000), DeckChoices(), None
        return timed(metered(site.run), *arguments)[0], job.cpu_seconds

    quiet = import_once()
    with ExitStack() as hogs:
        for _ in range(HOGS):
            hog = hogs.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            hogs.callback(hog.kill)
        stretched = import_once()
    compare("An import's time; under load", quiet[0], stretched[0])
    compare("What it is charged; under load", quiet[1], stretched[1])


def run(word_file: Path | None) -> None:
    header("Between", "First", "Second", "Ratio")
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_site(database := f"{folder}/site.db", word_store_of(None, None))) as site,
        configured(database, fresh=True) as server,
    ):
        for measure in (edits, history, many_decks):
            measure(site, server)
        searches(server)
        pushes(folder)
        charges(site, folder)

"""A school in its second week, and what its people do in their browsers."""

import asyncio
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from random import Random

from benchmarks.decks import deck_file, word
from benchmarks.phones import Phone, spread
from tests.site.support import keep_cards
from wordhall.library.sources import word_store_of
from wordhall.site.accounts.actions import sign_up
from wordhall.site.classes.actions.assignments import NewAssignment, add_assignment
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.pupils import add_pupils
from wordhall.site.classes.queries.answers import Answer, add_answers
from wordhall.site.classes.queries.attempts import Attempt, keep_attempts
from wordhall.site.common import Player, Site, new_id
from wordhall.site.learning.views import deck_counts
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.study.cards import Card
from wordhall.web.features import open_site
from wordhall.words.decks.reader import DeckChoices

CLASSES, PUPILS, WORDS, LEARNED, DUE = 33, 1000, 500, 100, 5
ANSWER_SECONDS, REPORT_SECONDS, HOME_SECONDS = 4, 15, 60
THINKING_SECONDS = 8
PAIRS = {word(n): word(-n - 1) for n in range(WORDS)}


@dataclass(frozen=True)
class Class:
    """`teacher` is a token, and `cards` are login codes."""

    teacher: str
    deck: str
    report: str
    cards: list[str]


def build_school(database: str) -> list[Class]:
    """Each class has a deck of its own as homework. Every pupil has learned a fifth of it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_site(database, word_store_of(None, None))) as site,
    ):
        return [_build_class(site, folder, len(range(n, PUPILS, CLASSES))) for n in range(CLASSES)]


def _build_class(site: Site, folder: str, size: int) -> Class:
    teacher, token = site.run(sign_up, None, new_id(), "a long password")
    deck = site.run(import_deck, teacher, deck_file(folder, WORDS), DeckChoices(), None).name
    class_id = site.run(add_class, teacher, "A class").id
    cards = site.run(add_pupils, teacher, class_id, [f"Pupil {n}" for n in range(size)])
    homework = site.run(add_assignment, teacher, class_id, NewAssignment(deck=deck))
    learned, now = homework.task.items[:LEARNED], time.time()
    facts = {"interval": 3, "stability": 3, "difficulty": 5, "learning_step": None, "turn": 4}
    known = [
        Card(each, "understand", "type", due=now + (n >= DUE) * 2e5, recalled_at=1, **facts)
        for n, each in enumerate(learned)
    ]
    for card in cards:
        keep_cards(site, pupil := Player(card.id, card.name, "pupil"), deck, known)
        site.run(deck_counts, pupil, deck)  # as on any earlier day
        steps = [(it, verdict) for it in learned for verdict in ("met", "chosen", "right", "right")]
        site.run(add_answers, homework.id, [Answer(card.id, it, 1, then) for it, then in steps])
        site.run(keep_attempts, homework.id, [Attempt(card.id, learned=LEARNED)])
    report = f"/classes/{class_id}/assignments/{homework.id}/report"
    return Class(token, deck, report, [card.login_code for card in cards])


class Pupil:
    """Sends what the browser app sends."""

    def __init__(self, port: int, card: str, refusals: Counter[int] | None) -> None:
        self.phone, self._login, self._chance = Phone(port, "", refusals), card, Random(card)
        self.answer_times = list[float]()

    async def sign_in(self) -> None:
        phone = self.phone
        phone.token = (await phone.post("/sessions", {"login_code": self._login}))["token"]
        (self._homework,) = (await phone.get("/me/home"))["homework"]
        await phone.get("/games?limit=6")

    async def open_homework(self) -> None:
        await self.phone.get("/me/home")
        await self.phone.call("PATCH", "/me/study", {"zone": "UTC"})
        self._card = (await self.phone.get(self._path("next")))["card"]

    async def fetch_reserve(self, port: int, refusals: Counter[int]) -> None:
        """On a connection of its own, as no card waits for it."""
        phone = Phone(port, self.phone.token, refusals)
        await phone.get(self._path("reserve") + "&days=7")
        phone.close()

    async def answer(self) -> None:
        """One in ten is wrong."""
        text = PAIRS[self._card["prompt"]] if self._chance.random() > 0.1 else "no idea"
        body = {"card": self._card["id"], "text": text}
        self._card = (await self.phone.post(self._path("answers"), body))["next"]
        self.answer_times.append(self.phone.waits[-1])

    async def study(self) -> None:
        """Until it is cancelled. A slow answer does not slow the pace."""

        due = time.perf_counter() + self._chance.uniform(0, ANSWER_SECONDS)
        count = self._chance.randrange(HOME_SECONDS)
        while True:
            await asyncio.sleep(due - time.perf_counter())
            due, count = max(due + ANSWER_SECONDS, time.perf_counter()), count + 1
            await self.answer()
            if count % (HOME_SECONDS // ANSWER_SECONDS) == 0:
                await self.phone.send("GET", "/me/home")

    def _path(self, action: str) -> str:
        return f"/study/{self._homework['deck']}/{action}?assignment={self._homework['id']}"


async def read_reports(teacher: Phone, its_class: Class) -> None:
    await asyncio.sleep(Random(its_class.report).uniform(0, REPORT_SECONDS))
    while True:
        await teacher.get(its_class.report)
        await asyncio.sleep(REPORT_SECONDS)


async def hold_round(
    host: Phone, deck: str, phones: list[Phone], questions: int, delays: list[float]
) -> None:
    """`delays` gets the time from each of the host's taps to each phone's showing the question."""
    options = {"deck": deck, "questions": questions}
    game = await host.post("/games", {"kind": "round", "options": options})
    path, chance = f"/games/{game['id']}", Random(deck)

    async def join(phone: Phone) -> None:
        await phone.post("/join", {"code": game["view"]["pin"]})
        await phone.watch(path)

    await spread(phones, THINKING_SECONDS, join)
    await host.watch(path)
    for number in range(1, questions + 1):
        await asyncio.sleep(chance.uniform(0.5, 1.5))
        body = {"version": (await host.get(path))["version"], "move": {"type": "next"}}
        showing = asyncio.gather(*(it.sees(b'"open":true') for it in phones))
        tapped = time.perf_counter()
        await host.post(f"{path}/moves", body)
        delays += [shown - tapped for shown in await showing]
        body = {"version": 0, "move": {"type": "answer", "question": number, "choice": 0}}
        await spread(phones, THINKING_SECONDS, lambda it, body=body: it.post(f"{path}/moves", body))
        await asyncio.gather(*(it.sees(b'"open":false') for it in phones))

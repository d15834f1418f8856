"""Rounds and a shared deal with a crowd at one address and the default limits; and a report."""

import asyncio
import json
import resource
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil
import uvloop

from benchmarks.decks import deck_file
from benchmarks.measure import duration, header, row, timed
from benchmarks.sites import databases
from benchmarks.traffic import post, read_answer
from tests.configured import configured
from tests.server import Server
from wordhall.library.sources import word_store_of
from wordhall.site.accounts.actions import sign_up
from wordhall.site.classes.actions.assignments import add_assignment
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.pupils import add_pupils
from wordhall.site.classes.queries.answers import Answer, Attempt, add_answers, keep_attempts
from wordhall.site.classes.queries.assignments import Terms
from wordhall.site.classes.views import report
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.web.features import open_site
from wordhall.words.decks.reader import DeckChoices

CROWDS, QUESTIONS, SPREAD_SECONDS = (30, 300), 8, 2


class Phone:
    def __init__(self, port: int) -> None:
        self._port, self.token, self.waits = port, "", list[float]()

    async def open(self) -> "Phone":
        self.token = (await self.post("/guests", {}))["token"]
        return self

    async def post(self, path: str, body: object) -> dict:
        """A refusal ends the benchmark."""
        started = time.perf_counter()
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        with closing(writer):
            writer.write(post(f"/api/v1{path}", body, self.token))
            answer = await read_answer(reader)
        self.waits.append(time.perf_counter() - started)
        return json.loads(answer)

    async def watch(self, path: str) -> None:
        self._stream, self.writer = await asyncio.open_connection(
            "127.0.0.1", self._port, limit=1 << 24
        )
        head = f"GET /api/v1{path}/live HTTP/1.1\r\nHost: localhost\r\n"
        self.writer.write(f"{head}Authorization: Bearer {self.token}\r\n\r\n".encode())
        await self.sees(b"data: ")

    async def sees(self, text: bytes) -> float:
        await self._stream.readuntil(text)
        return time.perf_counter()


def p99(times: list[float]) -> str:
    return duration(statistics.quantiles(times, n=100, method="inclusive")[98])


def cpu_seconds(server: Server) -> float:
    parent = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (parent, *parent.children(recursive=True)))


async def spread(phones: list[Phone], act: object) -> list:
    async def later(phone: Phone, seconds: float) -> object:
        await asyncio.sleep(seconds)
        return await act(phone)

    chance = Random(len(phones))
    return await asyncio.gather(*(later(it, chance.uniform(0, SPREAD_SECONDS)) for it in phones))


async def play_round(server: Server, size: int) -> list[str]:
    host = await Phone(server.port).open()
    game = await host.post("/games", {"kind": "round", "options": {"questions": QUESTIONS}})
    path, phones = f"/games/{game['id']}", [Phone(server.port) for _ in range(size)]

    async def join(phone: Phone) -> None:
        await (await phone.open()).post("/join", {"code": game["view"]["pin"], "name": "Someone"})
        await phone.watch(path)
        phone.waits.clear()

    await spread(phones, join)
    await host.watch(path)
    lags, version, before = [], size, cpu_seconds(server)
    for number in range(1, QUESTIONS + 1):
        await host.post(f"{path}/moves", {"version": version, "move": {"type": "next"}})
        await asyncio.gather(*(it.sees(b'"open":true') for it in phones))
        body = {"version": 0, "move": {"type": "answer", "question": number, "choice": 0}}
        await spread(phones[1:], lambda it, body=body: it.post(f"{path}/moves", body))
        showing = asyncio.gather(*(it.sees(b'"open":false') for it in phones))
        started = time.perf_counter()
        last = await phones[0].post(f"{path}/moves", body)
        lags += [shown - started for shown in await showing]
        if (version := last["version"]) and last["view"]["answered"] != size:
            raise SystemExit("An answer was lost.")
    work = (cpu_seconds(server) - before) / QUESTIONS
    for each in (host, *phones):
        each.writer.close()
    waits = [wait for each in phones for wait in each.waits]
    return [p99(waits), p99(lags), duration(work), duration(work / size)]


async def play_deal(server: Server, size: int) -> list[str]:
    maker = await Phone(server.port).open()
    path = f"/deals/{(await maker.post('/deals', {'kind': 'memory'}))['id']}"
    phones, games = [Phone(server.port) for _ in range(size)], {}

    async def enter(phone: Phone) -> float:
        started = time.perf_counter()
        games[phone] = await (await phone.open()).post(f"{path}/games", {"name": "Someone"})
        await phone.watch(path)
        phone.waits.clear()
        return time.perf_counter() - started

    entries = await spread(phones, enter)
    for version in range(2):
        body = {"version": version, "move": {"type": "flip", "position": version}}
        await spread(phones, lambda it, body=body: it.post(f"/games/{games[it]['id']}/moves", body))
    for each in phones:
        each.writer.close()
    return [p99(entries), p99([wait for each in phones for wait in each.waits])]


_LEARNING = "met", "chosen", "right"


def report_seconds(database: str) -> float:
    """200 pupils, each with four records for each of 500 words, a tenth of them with a miss."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_site(database, word_store_of(None, None))) as site,
    ):
        teacher = site.run(sign_up, None, "Teacher", "a long password")[0]
        deck = site.run(import_deck, teacher, deck_file(folder, 500), DeckChoices(), None)
        class_id = site.run(add_class, teacher, "Large").id
        assignment = site.run(add_assignment, teacher, class_id, Terms("", deck.name, ()))
        for card in site.run(add_pupils, teacher, class_id, [f"Pupil {n}" for n in range(200)]):
            given = [
                Answer(card.id, item_id, 1, verdict, "a prompt", "an answer", "what was typed")
                for place, item_id in enumerate(assignment.task.items)
                for verdict in (*_LEARNING, "right" if place % 10 else "wrong")
            ]
            site.run(add_answers, assignment.id, given)
            site.run(keep_attempts, assignment.id, [Attempt(card.id, done_at=1, learned=500)])
        return statistics.median(
            timed(site.run, report, teacher, class_id, assignment.id)[0] for _ in range(3)
        )


def run(word_file: Path | None) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    for name, database in databases():
        workers = 1 if name == "SQLite" else 2
        print(f"{name}, with {workers} worker(s)\n")
        with configured(database, fresh=True, workers=workers) as server:
            header(
                "Players",
                "An answer, p99",
                "Closing to a screen, p99",
                "CPU a question",
                "A player",
            )
            for size in CROWDS:
                row(size, *uvloop.run(play_round(server, size)))
            entry, move = uvloop.run(play_deal(server, CROWDS[-1]))
        print(f"\nA shared deal for {CROWDS[-1]}, at p99: {entry} to get in, {move} for a move.")
        print(f"A report of 200 pupils by 500 words: {duration(report_seconds(database))}.\n")

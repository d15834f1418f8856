"""Rounds and a shared deal with a crowd at one address and the default limits; and a report."""

import asyncio
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

import uvloop

from benchmarks.decks import deck_file
from benchmarks.measure import duration, header, p99, row, timed
from benchmarks.phones import Phone, allow_many_connections, spread
from benchmarks.sites import cpu_seconds, databases
from tests.configured import configured
from tests.server import Server
from wordhall.library.sources import word_store_of
from wordhall.site.accounts.actions import sign_up
from wordhall.site.classes.actions.assignments import NewAssignment, add_assignment
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.pupils import add_pupils
from wordhall.site.classes.queries.answers import Answer, Attempt, add_answers, keep_attempts
from wordhall.site.classes.views.assignments import report
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.web.features import open_site
from wordhall.words.decks.reader import DeckChoices

CROWDS, QUESTIONS, SPREAD_SECONDS = (30, 300), 8, 2


async def play_round(server: Server, size: int) -> list[str]:
    host = await Phone(server.port).become_guest()
    game = await host.post("/games", {"kind": "round", "options": {"questions": QUESTIONS}})
    path, phones = f"/games/{game['id']}", [Phone(server.port) for _ in range(size)]

    async def join(phone: Phone) -> None:
        await (await phone.become_guest()).post(
            "/join", {"code": game["view"]["pin"], "name": "Someone"}
        )
        await phone.watch(path)
        phone.waits.clear()

    await spread(phones, SPREAD_SECONDS, join)
    await host.watch(path)
    lags, version, before = [], size, cpu_seconds(server)
    for number in range(1, QUESTIONS + 1):
        await host.post(f"{path}/moves", {"version": version, "move": {"type": "next"}})
        await asyncio.gather(*(it.sees(b'"open":true') for it in phones))
        body = {"version": 0, "move": {"type": "answer", "question": number, "choice": 0}}
        await spread(
            phones[1:], SPREAD_SECONDS, lambda it, body=body: it.post(f"{path}/moves", body)
        )
        showing = asyncio.gather(*(it.sees(b'"open":false') for it in phones))
        started = time.perf_counter()
        last = await phones[0].post(f"{path}/moves", body)
        lags += [shown - started for shown in await showing]
        if (version := last["version"]) and last["view"]["answered"] != size:
            raise SystemExit("An answer was lost.")
    work = (cpu_seconds(server) - before) / QUESTIONS
    for each in (host, *phones):
        each.close()
    waits = [wait for each in phones for wait in each.waits]
    return [*map(duration, (p99(waits), p99(lags), work, work / size))]


async def play_deal(server: Server, size: int) -> list[str]:
    maker = await Phone(server.port).become_guest()
    path = f"/deals/{(await maker.post('/deals', {'kind': 'memory'}))['id']}"
    phones, games = [Phone(server.port) for _ in range(size)], {}

    async def enter(phone: Phone) -> float:
        started = time.perf_counter()
        games[phone] = await (await phone.become_guest()).post(f"{path}/games", {"name": "Someone"})
        await phone.watch(path)
        phone.waits.clear()
        return time.perf_counter() - started

    entries = await spread(phones, SPREAD_SECONDS, enter)
    for version in range(2):
        body = {"version": version, "move": {"type": "flip", "position": version}}
        await spread(
            phones,
            SPREAD_SECONDS,
            lambda it, body=body: it.post(f"/games/{games[it]['id']}/moves", body),
        )
    for each in phones:
        each.close()
    return [duration(p99(it)) for it in (entries, [wait for each in phones for wait in each.waits])]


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
        assignment = site.run(add_assignment, teacher, class_id, NewAssignment(deck=deck.name))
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
    allow_many_connections()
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

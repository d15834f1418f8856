"""Rounds and a shared deal with a crowd at one address and the default limits."""

import asyncio
import time
from pathlib import Path

import uvloop

from benchmarks.measure import duration, header, p99, row
from benchmarks.phones import Phone, allow_many_connections, spread
from benchmarks.sites import cpu_seconds, databases
from tests.configured import configured
from tests.server import Server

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
        print(f"\nA shared deal for {CROWDS[-1]}, at p99: {entry} to get in, {move} for a move.\n")

"""Who wins a race, and what an answer costs in one beside an answer in a round."""

import asyncio
import statistics
from pathlib import Path

import uvloop

from benchmarks.measure import duration, header, p99, row
from benchmarks.phones import Phone, allow_many_connections, spread
from benchmarks.sites import cpu_seconds, databases
from tests.configured import configured
from tests.games.race.simulation import Pupils, first_team_wins
from tests.server import Server
from wordhall.words.decks.built_in import built_in_decks

RACES, PLAYERS, QUESTIONS, ROUNDS, SPREAD_SECONDS = 300, 300, 8, 5, 2
MATCHES = {
    "Knows 60% of the words, against 80%": (Pupils(0.6), Pupils(0.8)),
    "Knows any word 60% of the time, against 80%": (
        Pupils(0.6, forgetful=True),
        Pupils(0.8, forgetful=True),
    ),
    "Knows 60% against 80%, and both learn half of what they are shown": (
        Pupils(0.6, learns=0.5),
        Pupils(0.8, learns=0.5),
    ),
    "Guesses ten times as fast, against 60%": (Pupils(0, pace=0.1), Pupils(0.6)),
}
SIZES = (3, 2), (12, 5), (5, 10)
MEANINGS = {item.cue.text: item.response.text for item in built_in_decks()["animals"].items}


async def play(server: Server, kind: str) -> tuple[float, float]:
    """CPU seconds for an answer, and its p99. In both, four are chosen and then four typed."""
    cpu, waits = 0.0, []
    for typed in (False, True) if kind == "round" else (False,):
        host = await Phone(server.port).become_guest()
        options = {"typed": typed, "seconds": None} if kind == "round" else {"minutes": 2}
        game = await host.post("/games", {"kind": kind, "options": options})
        path, phones = f"/games/{game['id']}", [Phone(server.port) for _ in range(PLAYERS)]
        for phone in phones:
            await (await phone.become_guest()).post("/join", {"code": game["view"]["pin"]})
            await phone.watch(path)
        await host.watch(path)
        before = cpu_seconds(server)
        await (_ask_round if kind == "round" else _run_race)(host, phones, path)
        cpu += cpu_seconds(server) - before
        waits += [wait for each in phones for wait in each.waits[2:]]
        await host.post(f"{path}/moves", {"version": 0, "move": {"type": "end"}})
        for each in (host, *phones):
            each.close()
    return cpu / (PLAYERS * QUESTIONS), p99(waits)


async def _answer(phone: Phone, path: str, question: dict) -> dict:
    move = {"type": "answer", "question": question["number"], "text": MEANINGS[question["prompt"]]}
    return await phone.post(f"{path}/moves", {"version": 0, "move": move})


async def _ask_round(host: Phone, phones: list[Phone], path: str) -> None:
    for _ in range(QUESTIONS // 2):
        step = {"version": (await host.get(path))["version"], "move": {"type": "next"}}
        asked = (await host.post(f"{path}/moves", step))["view"]["question"]
        await asyncio.gather(*(it.sees(b'"open":true') for it in phones))
        await spread(phones, SPREAD_SECONDS, lambda it, asked=asked: _answer(it, path, asked))
        await asyncio.gather(*(it.sees(b'"open":false') for it in phones))


async def _run_race(host: Phone, phones: list[Phone], path: str) -> None:
    await host.post(f"{path}/moves", {"version": 0, "move": {"type": "start"}})
    asked = {phone: (await phone.next_game())["view"]["question"] for phone in phones}

    async def answer(phone: Phone) -> None:
        asked[phone] = (await _answer(phone, path, asked[phone]))["view"]["question"]

    for _ in range(QUESTIONS):
        await spread(phones, SPREAD_SECONDS, answer)


def run(word_file: Path | None) -> None:
    header("The first team", *(f"{size} a side, {minutes} min" for size, minutes in SIZES))
    for name, teams in MATCHES.items():
        wins = (sum(first_team_wins(teams, *it, seed) for seed in range(RACES)) for it in SIZES)
        row(name, *(f"{each / RACES:.0%}" for each in wins))
    print()
    allow_many_connections()
    header("Database", "CPU, round", "CPU, race", "Ratio", "p99, round", "p99, race")
    for name, database in databases():
        with configured(database, fresh=True) as server:
            runs = [
                [uvloop.run(play(server, it)) for it in ("round", "race")] for _ in range(ROUNDS)
            ]
        ratio = statistics.median(race[0] / of_round[0] for of_round, race in runs)
        cpus, waits = (
            [duration(statistics.median(run[kind][figure] for run in runs)) for kind in (0, 1)]
            for figure in (0, 1)
        )
        row(name, *cpus, f"{ratio:.2f}", *waits)

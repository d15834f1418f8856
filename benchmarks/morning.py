"""A school at nine o'clock: 1,000 pupils at one address, with the default settings."""

import asyncio
import gc
import statistics
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import uvloop

from benchmarks.measure import duration, p99, row
from benchmarks.phones import Phone, allow_many_connections
from benchmarks.schools import (
    ANSWER_SECONDS,
    Class,
    Pupil,
    build_school,
    hold_round,
    read_reports,
)
from benchmarks.sites import cpu_seconds, databases, resident
from tests.configured import configured
from tests.server import Server

QUESTIONS, MOST_QUESTIONS = 8, 100
ROUNDS, READERS, MOVES_EACH, TRIALS = 5, 10, 1, 3


class Morning:
    """The first classes also play rounds, and the next ones' teachers read reports."""

    def __init__(self, server: Server, school: list[Class]) -> None:
        self.server, self.school, self.refusals = server, school, Counter[int]()
        self.pupils: list[Pupil] = []
        self.teachers = [Phone(server.port, it.teacher, self.refusals) for it in school]
        self._studying: list[asyncio.Task[None]] = []
        self.reserves: list[asyncio.Task[float]] = []

    async def arrive(self, school: list[Class], seconds: float = 0) -> tuple[float, float]:
        """At one instant, or over so many seconds.

        Returns when the last saw their home page, and their first card.
        """
        new = [Pupil(self.server.port, it, self.refusals) for each in school for it in each.cards]
        self.pupils += new
        began = time.perf_counter()

        async def arrive(number: int, pupil: Pupil) -> float:
            await asyncio.sleep(seconds * number / len(new))
            await pupil.sign_in()
            at_home = time.perf_counter() - began
            await pupil.open_homework()
            self._studying.append(asyncio.create_task(pupil.study()))
            self.reserves.append(asyncio.create_task(hold(pupil)))
            return at_home

        async def hold(pupil: Pupil) -> float:
            await pupil.fetch_reserve(self.server.port, self.refusals)
            return time.perf_counter() - began

        return max(await asyncio.gather(*map(arrive, count(), new))), time.perf_counter() - began

    async def hold_rounds(
        self, classes: int, delays: list[float], is_endless: bool = False
    ) -> None:
        await asyncio.gather(*(self._hold_round(n, delays, is_endless) for n in range(classes)))

    @contextmanager
    def reading_reports(self) -> Iterator[None]:
        readers = range(ROUNDS, ROUNDS + READERS)
        tasks = [
            asyncio.create_task(read_reports(self.teachers[n], self.school[n])) for n in readers
        ]
        yield
        _stop(tasks)

    def stop_studying(self) -> None:
        _stop(self._studying)

    async def _hold_round(self, number: int, delays: list[float], is_endless: bool) -> None:
        its_class, port, phones = self.school[number], self.server.port, []
        for card in its_class.cards:
            phones.append(phone := Phone(port, "", self.refusals))
            phone.token = (await phone.post("/sessions", {"login_code": card}))["token"]
        questions = MOST_QUESTIONS if is_endless else QUESTIONS
        await hold_round(self.teachers[number], its_class.deck, phones, questions, delays)
        for phone in phones:
            phone.close()


def _stop(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        if task.done():
            task.result()  # it has failed
        task.cancel()


async def cpu_for_each(server: Server, actors: list[Callable[[], Awaitable[object]]]) -> float:
    """At the morning's pace, and with nothing else going on."""

    async def act(number: int) -> None:
        for turn in range(MOVES_EACH):
            due = began + (turn + number / len(actors)) * ANSWER_SECONDS
            await asyncio.sleep(due - time.perf_counter())
            await actors[number]()

    before, began = cpu_seconds(server), time.perf_counter()
    await asyncio.gather(*map(act, range(len(actors))))
    return (cpu_seconds(server) - before) / (len(actors) * MOVES_EACH)


async def flipper(phone: Phone) -> Callable[[], Awaitable[object]]:
    options = {"move_seconds": None, "effects": 0}
    game = await phone.post("/games", {"kind": "memory", "options": options})
    path, turns = f"/games/{game['id']}/moves", count()

    def flip() -> Awaitable[object]:
        turn = next(turns)
        return phone.post(path, {"version": turn, "move": {"type": "flip", "position": turn}})

    await flip()  # the first loads the game
    return flip


async def compare_costs(morning: Morning) -> tuple[float, float]:
    """The processor time of an answer and of a flip."""
    server, pupils = morning.server, morning.pupils
    await asyncio.sleep(ANSWER_SECONDS)  # for the answers that were under way
    for pupil in pupils:
        pupil.phone.close()
        pupil.phone = Phone(server.port, pupil.phone.token)
        await pupil.open_homework()
    answers, flips = [it.answer for it in pupils], [await flipper(it.phone) for it in pupils]
    trials = [[await cpu_for_each(server, it) for it in (answers, flips)] for _ in range(TRIALS)]
    answer, flip = map(statistics.median, zip(*trials, strict=True))
    return answer, flip


async def measure(server: Server, school: list[Class]) -> None:
    morning, quiet, busy = Morning(server, school), list[float](), list[float]()
    await morning.hold_rounds(1, quiet)
    with morning.reading_reports():
        at_home, studying = await morning.arrive(school)
        for pupil in morning.pupils:
            pupil.answer_times.clear()
        before, began = cpu_seconds(server), time.perf_counter()
        await morning.hold_rounds(ROUNDS, busy)
        seconds, used = time.perf_counter() - began, cpu_seconds(server) - before
        morning.stop_studying()
    answers = [each for pupil in morning.pupils for each in pupil.answer_times]
    reports = [each for it in morning.teachers[ROUNDS:] for each in it.waits]
    row("Refusals, and 503s", dict(morning.refusals) or "none")
    row("The last pupil's home page, and first card", f"{at_home:.1f} s, {studying:.1f} s")
    row(
        "The last reserve, for study offline",
        duration(max(await asyncio.gather(*morning.reserves))),
    )
    row("Answers a second", f"{len(answers) / seconds:.0f}")
    row("An answer, median and p99", *map(duration, (statistics.median(answers), p99(answers))))
    row("A report, median", duration(statistics.median(reports)))
    row(
        "The server's share of a core, and memory",
        f"{used / seconds:.0%}",
        f"{resident(server):.0f} MB",
    )
    delays = p99(busy), p99(quiet)
    row("A question, p99, busy and quiet", *map(duration, delays), f"{delays[0] / delays[1]:.1f}×")
    answer, flip = await compare_costs(morning)
    row("CPU for an answer and a flip", duration(answer), duration(flip), f"{answer / flip:.2f}×")


def run(word_file: Path | None) -> None:
    allow_many_connections()
    for name, database in databases():
        school = build_school(database)
        print(f"{name}\n")
        with configured(database, fresh=True) as server:
            gc.disable()  # the client's own pauses would count against the server
            uvloop.run(measure(server, school))
            gc.enable()
        print()

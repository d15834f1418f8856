"""The morning again, while more and more classes arrive, until the site turns new work away."""

import asyncio
import gc
import statistics
import time
from pathlib import Path

import uvloop

from benchmarks.measure import duration, header, p99, row
from benchmarks.morning import ROUNDS, Morning
from benchmarks.phones import allow_many_connections
from benchmarks.schools import PUPILS, Class, build_school
from benchmarks.sites import cpu_seconds, databases
from tests.configured import configured
from tests.server import Server

SCHOOLS, STEP_SECONDS, CLASSES_IN_A_STEP = 2, 24, 11


async def measure(server: Server, classes: list[Class]) -> None:
    """Five rounds begin first, and go on to the end. Those who are turned away keep trying."""
    morning, delays, arriving = Morning(server, classes), list[float](), []
    rounds = asyncio.create_task(morning.hold_rounds(ROUNDS, delays, is_endless=True))
    header(
        "Pupils",
        "Studying",
        "Answers a second",
        "An answer, p99",
        "A question, p99",
        "Core",
        "Refused",
        "After",
    )
    with morning.reading_reports():
        for start in range(0, len(classes), CLASSES_IN_A_STEP):
            new = classes[start : start + CLASSES_IN_A_STEP]
            arriving.append(asyncio.create_task(morning.arrive(new, STEP_SECONDS / 2)))
            await asyncio.sleep(STEP_SECONDS)
            for times in (delays, morning.refusals, *(it.answer_times for it in morning.pupils)):
                times.clear()
            before, began = cpu_seconds(server), time.perf_counter()
            await asyncio.sleep(STEP_SECONDS / 2)
            seconds = time.perf_counter() - began
            answers = [each for pupil in morning.pupils for each in pupil.answer_times]
            refused = [each for pupil in morning.pupils for each in pupil.phone.refused_after]
            row(
                len(morning.pupils),
                sum(bool(pupil.answer_times) for pupil in morning.pupils),
                f"{len(answers) / seconds:.0f}",
                duration(p99(answers)),
                duration(p99(delays)) if len(delays) > 1 else "no round went on",
                f"{(cpu_seconds(server) - before) / seconds:.0%}",
                dict(morning.refusals) or "none",
                duration(statistics.median(refused)) if refused else "",
            )
            if morning.refusals.total() > PUPILS / 2:
                break
    for task in (rounds, *arriving):
        task.cancel()
    morning.stop_studying()


def run(word_file: Path | None) -> None:
    allow_many_connections()
    for name, database in databases():
        classes = [each for _ in range(SCHOOLS) for each in build_school(database)]
        print(f"{name}\n")
        with configured(database, fresh=True) as server:
            gc.disable()
            uvloop.run(measure(server, classes))
            gc.enable()
        print()

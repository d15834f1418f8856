"""Seeded hands, timing, and printing tables."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

from wordhall.words.tiles import ENGLISH

BIN = Path(sys.executable).parent

Answer = TypeVar("Answer")


def deal(size: int, count: int) -> list[str]:
    chance = Random(size)
    return [ENGLISH.write(chance.sample(ENGLISH.pouch(), size)) for _ in range(count)]


def timed(work: Callable[..., Answer], *arguments: object) -> tuple[float, Answer]:
    start = time.perf_counter()
    answer = work(*arguments)
    return time.perf_counter() - start, answer


def output_of(command: Sequence[object]) -> str:
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=True
    ).stdout


def time_commands(commands: Sequence[Sequence[object]], rounds: int) -> list[float]:
    """Each command's median wall time. They take turns, so that noise falls on all alike."""
    times = [[timed(output_of, command)[0] for command in commands] for _ in range(rounds + 1)]
    return [statistics.median(column) for column in zip(*times[1:], strict=True)]


def p99(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[98]


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def header(*names: str) -> None:
    row(*names)
    row(*["---"] * len(names))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)

"""The servers that the load benchmarks measure."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from tests.configured import configured
from tests.server import Server

# One address plays for everyone here, as fast as it can.
NO_LIMITS = dict.fromkeys(
    ("player_rate", "address_rate", "newcomer_rate", "costly_rate", "caller_streams"), 0
)


def databases() -> Iterator[tuple[str, str]]:
    """A new SQLite file, and the empty PostgreSQL database that `BENCH_POSTGRESQL` may name."""
    with tempfile.TemporaryDirectory() as folder:
        yield "SQLite", f"{folder}/site.db"
    if url := os.getenv("BENCH_POSTGRESQL"):
        yield "PostgreSQL", url


@contextmanager
def serving(database: str) -> Iterator[Server]:
    with configured(database, fresh=True, **NO_LIMITS) as server:
        yield server


def cpu_seconds(server: Server) -> float:
    """Of all its processes, but not of PostgreSQL's."""
    parent = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in (parent, *parent.children(recursive=True)))


def resident(server: Server) -> float:
    """In megabytes."""
    return psutil.Process(server.process.pid).memory_info().rss / 1e6

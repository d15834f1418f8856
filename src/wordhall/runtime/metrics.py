"""What the site counts, for Prometheus. No label holds anything that a caller chose."""

from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()

REQUESTS = Histogram(
    "wordhall_request_seconds",
    "The time until an answer begins.",
    ["method", "route", "status"],
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
    registry=REGISTRY,
)
_MOVES = Counter("wordhall_moves", "Moves that were sent and stored.", ["game"], registry=REGISTRY)
REFUSALS = Counter("wordhall_refusals", "Requests past a limit.", ["limit"], registry=REGISTRY)
STREAMS = Gauge(
    "wordhall_open_streams", "Live streams.", registry=REGISTRY, multiprocess_mode="livesum"
)
MEMORY = Gauge(
    "wordhall_resident_memory_bytes",
    "A process's resident memory.",
    registry=REGISTRY,
    multiprocess_mode="liveall",
)


def count_move(kind: str) -> None:
    _moves_of(kind).inc()


@cache
def _moves_of(kind: str) -> Counter:
    """Looking up a label costs more than counting does."""
    return _MOVES.labels(kind)

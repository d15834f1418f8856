"""Prometheus's page. Workers keep their counts in one folder, which any of them adds up."""

import asyncio
import os
import secrets
from pathlib import Path

from fastapi import APIRouter, Request, Response
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    ProcessCollector,
    generate_latest,
    multiprocess,
)

from wordhall.refusals import Forbidden, Unauthenticated
from wordhall.runtime.metrics import MEMORY, REGISTRY
from wordhall.site.common import digest
from wordhall.site.http.callers import address_of
from wordhall.site.http.tokens import bearer_of

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_MEASURE_SECONDS = 5
_LOOPBACK = ("127.0.0.1", "::1")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip")

router = APIRouter(include_in_schema=False)


@router.get("/metrics")
def show_metrics(request: Request) -> Response:
    _check_reader(request)
    registry = REGISTRY
    if folder := os.environ.get(FOLDER_VARIABLE):
        _forget_dead_workers(Path(folder))
        multiprocess.MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def keep_measuring_memory() -> None:
    """Each worker must note its own, as a scrape reaches only one of them."""
    process = ProcessCollector(registry=None)
    while True:
        for metric in process.collect():
            if metric.name == "process_resident_memory_bytes":
                MEMORY.set(metric.samples[0].value)
        await asyncio.sleep(_MEASURE_SECONDS)


def _check_reader(request: Request) -> None:
    settings = request.app.state.settings
    if settings.metrics_token:
        if not secrets.compare_digest(digest(bearer_of(request)), digest(settings.metrics_token)):
            raise Unauthenticated("This needs the site's metrics token.")
    elif settings.metrics == "local":
        is_proxied = any(name in request.headers for name in _PROXY_HEADERS)
        if is_proxied or address_of(request) not in _LOOPBACK:
            raise Forbidden("Metrics can be read only on the server's own machine.")


def _forget_dead_workers(folder: Path) -> None:
    """Their counts still stand, but their streams and their memory are gone."""
    if os.name != "posix":
        return  # elsewhere, signal 0 is no mere question
    for pid in {int(file.stem.rpartition("_")[2]) for file in folder.glob("gauge_live*.db")}:
        try:
            os.kill(pid, 0)
        except OSError:
            multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]

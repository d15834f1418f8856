"""The web application."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import Depends, FastAPI
from fastapi.routing import APIRoute, iter_route_contexts

from wordhall.site.common import Site
from wordhall.site.http import TAKES_A_FILE, TheSite, limits
from wordhall.site.http.problems import Problem, problems
from wordhall.site.play.routes import connect
from wordhall.site.settings.queries import site_id
from wordhall.version import __version__
from wordhall.web import metrics, pages
from wordhall.web.errors import answer_errors_as_problems
from wordhall.web.features import FEATURES
from wordhall.web.gate import enforce_access
from wordhall.web.middleware.fast_path import FastPath
from wordhall.web.middleware.guard import Guard
from wordhall.web.middleware.request_timer import API, RequestTimer
from wordhall.web.settings import Settings


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        document["components"]["schemas"]["Problem"] = Problem.model_json_schema()
        # FastAPI lists its own 422 for any route with a parameter; the published ones give none.
        for path, operations in document["paths"].items():
            if path.startswith(connect.router.prefix):
                for operation in operations.values():
                    operation["responses"].pop("422", None)
        return document


def create_app(site: Site, settings: Settings) -> FastAPI:
    app = create_routes(settings)
    app.state.site, app.state.site_id, app.state.settings = site, site.run(site_id), settings
    # Or the first request builds them, after a restart has set the players' clocks going again.
    list(iter_route_contexts(app.routes))
    return app


def create_routes(settings: Settings | None = None) -> FastAPI:
    """The application without a site, which is enough for its OpenAPI document."""
    settings = settings or Settings.model_construct()
    app = _App(
        title="Wordhall",
        version=__version__,
        lifespan=_running,
        # FastAPI's documentation pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        # Or each request looks for an OpenTelemetry provider.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=_operation_id,
    )
    app.add_middleware(FastPath)
    app.add_middleware(Guard, body_kb=settings.body_kb, uploads=[*_uploads()])
    app.add_middleware(RequestTimer)
    answer_errors_as_problems(app)
    for router in (each for feature in FEATURES for each in feature.routers):
        app.include_router(
            router.api,
            prefix=API,
            dependencies=[Depends(enforce_access)],
            responses=problems(400, 401, 403, 404, 409, 413, 422, 429, 503),
        )
    if settings.connect_api:
        counted = [Depends(limits.count_request)]
        app.include_router(connect.router, dependencies=counted, responses=problems(413, 429, 503))
    if settings.metrics != "off":
        app.include_router(metrics.router)
    app.include_router(pages.router)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses=problems(503))
    def check_health(site: TheSite) -> dict[str, str]:
        """200 when the site is ready for players."""
        site.database.ping()
        return {"status": "ok"}

    return app


def _uploads() -> Iterator[str]:
    for route in (it for each in FEATURES for router in each.routers for it in router.api.routes):
        if (route.openapi_extra or {}).keys() >= TAKES_A_FILE.keys():
            yield from (f"{method} {API}{route.path}" for method in route.methods)


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    measuring = asyncio.create_task(metrics.keep_measuring_memory())
    try:
        async with app.state.site.running():
            yield
    finally:
        measuring.cancel()


def _operation_id(route: APIRoute) -> str:
    return route.name

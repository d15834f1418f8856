"""The web application."""

from typing import Any

from fastapi import Depends, FastAPI
from fastapi.routing import APIRoute

from wordhall.hall.hall import Hall
from wordhall.version import __version__
from wordhall.web.access import enforce_access
from wordhall.web.callers import TheHall
from wordhall.web.express import Express
from wordhall.web.guard import Guard
from wordhall.web.problems import Problem, answer_errors_as_problems, problems
from wordhall.web.routes import (
    admin_players,
    admin_settings,
    connect,
    deals,
    decks,
    games,
    lists,
    me,
    meanings,
    pages,
    players,
    study,
)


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


def create_app(hall: Hall, connect_api: bool = True) -> FastAPI:
    app = create_routes(connect_api)
    app.state.hall = hall
    return app


def create_routes(connect_api: bool = True) -> FastAPI:
    """The application without a hall, which is enough for its OpenAPI document."""
    app = _App(
        title="Wordhall",
        version=__version__,
        lifespan=lambda app: app.state.hall.running(),
        # FastAPI's documentation pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        # Or each request looks for an OpenTelemetry provider.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=_operation_id,
    )
    app.add_middleware(Express)
    app.add_middleware(Guard)
    answer_errors_as_problems(app)
    for subject in (
        games,
        players,
        me,
        study,
        deals,
        decks,
        lists,
        meanings,
        admin_settings,
        admin_players,
    ):
        app.include_router(
            subject.router,
            prefix="/api/v1",
            dependencies=[Depends(enforce_access)],
            responses=problems(400, 401, 403, 404, 409, 413, 422, 429, 503),
        )
    if connect_api:
        app.include_router(connect.router, responses=problems(413, 503))
    app.include_router(pages.router)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses=problems(503))
    def check_health(hall: TheHall) -> dict[str, str]:
        """200 when the site is ready for players."""
        hall.check_health()
        return {"status": "ok"}

    return app


def _operation_id(route: APIRoute) -> str:
    return route.name

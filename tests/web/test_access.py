"""The whole route table, walked as a stranger, a guest, another player and an administrator."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from fastapi import APIRouter, Depends, FastAPI

from tests.site import Guest, Server, administrator, sqlite_only
from wordhall.web.access import enforce_access
from wordhall.web.app import create_routes
from wordhall.web.problems import answer_errors_as_problems

ROLES = ["stranger", "guest", "player", "admin"]

# The least role that each route lets in. Any other under /api/v1 must be for administrators.
LEAST_ROLE = {
    "stranger": """POST /guests, POST /accounts, POST /sessions, GET /me, GET /decks,
        GET /decks/{}, GET /decks/{}/file, GET /lists, GET /lists/{}, GET /lists/{}/file,
        GET /tile-sets, GET /meanings/{},
        GET /games/{}, GET /games/{}/live, GET /games/{}/review,
        POST /games/{}/review/{}, POST /analysis/{}, GET /games/{}/record,
        POST /daily/{}, GET /deals/{}, GET /deals/{}/live""",
    "guest": """DELETE /sessions/current, GET /me/progress, GET /me/export, POST /me/deletion,
        POST /games, GET /games, POST /games/{}/moves, POST /games/{}/seats,
        POST /games/{}/preview, GET /me/turns, POST /records/{},
        POST /games/{}/rematch, POST /deals, POST /deals/{}/games,
        POST /decks, POST /decks/preview, PATCH /decks/{}, DELETE /decks/{},
        POST /lists, POST /lists/preview, PATCH /lists/{}, DELETE /lists/{}""",
    "player": "PATCH /me, PUT /me/password, GET /me/tokens, POST /me/tokens, DELETE /me/tokens/{}",
}

ROUTES = [
    f"{method.upper()} {re.sub(r'{.*?}', '{}', path.removeprefix('/api/v1'))}"
    for path, methods in create_routes().openapi()["paths"].items()
    for method in methods
    if path.startswith("/api/v1")
]


def least_role(route):
    listed = (role for role, routes in LEAST_ROLE.items() if route in re.split(r",\s+", routes))
    return next(listed, "admin")


@pytest.fixture(scope="module")
def own_server(new_database):
    with Server(new_database()) as running:
        yield running


@pytest.mark.parametrize("role", ROLES)
@sqlite_only
def test_each_route_lets_in_exactly_its_roles(own_server, role):
    client = own_server.client()
    headers = {
        "stranger": dict,
        "guest": lambda: Guest(client).headers,
        "player": lambda: Guest(client).sign_up().headers,
        "admin": lambda: administrator(own_server).headers,
    }[role]()
    let_in = {}
    for route in sorted(ROUTES, key=lambda route: route == "DELETE /sessions/current"):
        method, path = route.replace("{}", "none").split()
        client.cookies.clear()
        status = client.request(method, f"/api/v1{path}", json=[], headers=headers).status_code
        assert status < 500, route
        let_in[route] = status not in (401, 403)
    assert let_in == {each: ROLES.index(least_role(each)) <= ROLES.index(role) for each in ROUTES}


def test_a_route_that_names_no_access_is_refused():
    app, router = FastAPI(), APIRouter()
    router.get("/forgotten")(lambda: "secret")
    app.include_router(router, dependencies=[Depends(enforce_access)])
    app.state.hall = None
    answer_errors_as_problems(app)
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
    # Playwright may own this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, client.get("/forgotten")).result().status_code == 403

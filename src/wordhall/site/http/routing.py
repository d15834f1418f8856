"""Declaring routes. Each says who may call it."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Annotated, Any, Protocol, TypeVar

from fastapi import APIRouter, Query

_Endpoint = TypeVar("_Endpoint", bound=Callable[..., Any])


class Access(Enum):
    ANYONE = auto()
    KNOWN = auto()  # a guest or an account
    PLAYER = auto()  # the same, but a guest only while guest play is open
    ACCOUNT = auto()
    ADMIN = auto()


Search = Annotated[str, Query(max_length=200)]

ALLOWED: dict[Callable[..., Any], Access] = {}


class _Decorator(Protocol):
    def __call__(self, endpoint: _Endpoint) -> _Endpoint: ...


class Router:
    def __init__(self, tag: str, prefix: str = "") -> None:
        self.api = APIRouter(prefix=prefix, tags=[tag])
        verbs = (partial(self._add, verb) for verb in ("GET", "POST", "PUT", "PATCH", "DELETE"))
        self.get, self.post, self.put, self.patch, self.delete = verbs

    def _add(
        self, method: str, path: str, access: Access, status: int = 200, **options: Any
    ) -> _Decorator:
        """`options` are FastAPI's."""

        def register(endpoint: _Endpoint) -> _Endpoint:
            ALLOWED[endpoint] = access
            self.api.add_api_route(path, endpoint, methods=[method], status_code=status, **options)
            return endpoint

        return register

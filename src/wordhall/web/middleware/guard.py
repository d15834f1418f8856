"""What holds for every request: a limit on its body, and an answer with safe headers."""

import re
from asyncio import CancelledError
from collections.abc import Iterable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordhall.errors import TooLarge
from wordhall.refusals import Unavailable
from wordhall.runtime.metrics import REFUSALS
from wordhall.site.http.problems import problem_for

BODY = "wordhall.body"
"""Where in its scope a request's body is kept, once it has been read."""


_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A game's address lets its holder watch, so it must not leak to other sites.
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    """`uploads` are the routes, such as "PUT /decks/{name}/file", that take larger bodies.

    They read none of one until the caller is let in.
    """

    def __init__(self, app: ASGIApp, body_kb: int, uploads: Iterable[str]) -> None:
        self._app, self._body_kb = app, body_kb
        self._uploads = re.compile(re.sub("{.*?}", "[^/]+", "|".join(uploads)))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        answered = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                headers = message["headers"] = [*message.get("headers", ()), *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        try:
            await self._limit_body(scope, receive, send_with_headers)
        except CancelledError:
            # A stopping server cancels the requests that outlast its patience.
            if not answered:
                stopping = problem_for(Unavailable("The site is stopping. Try again."))
                await stopping(scope, receive, send_with_headers)

    async def _limit_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = self._uploads.fullmatch(f"{scope['method']} {scope['path']}")
        messages = [] if is_upload else await _read_body(receive, self._body_kb * 1024)
        if messages is None:
            REFUSALS.labels("body_kb").inc()
            refusal = TooLarge(
                "The request is larger than the limit of {kilobytes} KB.", kilobytes=self._body_kb
            )
            await problem_for(refusal)(scope, receive, send)
            return

        scope[BODY] = b"".join([message.get("body", b"") for message in messages])

        async def receive_again() -> Message:
            return messages.pop(0) if messages else await receive()

        await self._app(scope, receive_again, send)


async def _read_body(receive: Receive, largest: int) -> list[Message] | None:
    """The request's messages, or None as soon as they pass the limit."""
    messages, size = [], 0
    while True:
        message = await receive()
        messages.append(message)
        size += len(message.get("body", b""))
        if size > largest:
            return None
        if not message.get("more_body"):
            return messages

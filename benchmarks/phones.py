"""A light client that keeps its connection, as a browser does."""

import asyncio
import json
import resource
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from random import Random
from typing import Any

_LARGEST = 1 << 24


class Phone:
    """It counts `refusals` by status, and tries again. Without them, one ends the run."""

    def __init__(self, port: int, token: str = "", refusals: Counter[int] | None = None) -> None:
        self._port, self.token, self._refusals = port, token, refusals
        self._link: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.waits, self.refused_after = list[float](), list[float]()

    async def become_guest(self) -> "Phone":
        self.token = (await self.post("/guests", {}))["token"]
        return self

    async def get(self, path: str) -> Any:
        return await self.call("GET", path)

    async def post(self, path: str, body: object) -> Any:
        return await self.call("POST", path, body)

    async def call(self, method: str, path: str, body: object = None) -> Any:
        started = time.perf_counter()
        while True:
            tried = time.perf_counter()
            status, answer = await self.send(method, path, body)
            if status < 300:
                self.waits.append(time.perf_counter() - started)
                return json.loads(answer)
            if self._refusals is None or status not in (429, 503):
                raise SystemExit(f"{method} {path} was refused: {status} {answer.decode()}")
            self._refusals[status] += 1
            self.refused_after.append(time.perf_counter() - tried)
            await asyncio.sleep(Random(tried).uniform(2, 4))

    async def send(self, method: str, path: str, body: object = None) -> tuple[int, bytes]:
        if self._link is None or self._link[0].at_eof():
            self._link = await self._connect()
        reader, writer = self._link
        writer.write(self._request(method, path, body))
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(head[9:12]), await reader.readexactly(length)

    async def watch(self, path: str) -> None:
        if self._stream:
            self._stream[1].close()
        self._stream = await self._connect()
        self._stream[1].write(self._request("GET", f"{path}/live"))
        await self.sees(b"data: ")

    async def next_game(self) -> Any:
        """The next that the stream sends."""
        await self.sees(b"data: ")
        return json.loads(await self._stream[0].readline())

    async def sees(self, text: bytes) -> float:
        await self._stream[0].readuntil(text)
        return time.perf_counter()

    def close(self) -> None:
        for _, writer in filter(None, (self._link, self._stream)):
            writer.close()

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self._port, limit=_LARGEST)

    def _request(self, method: str, path: str, body: object = None) -> bytes:
        content = b"" if body is None else json.dumps(body).encode()
        return (
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        ).encode() + content


async def spread(
    phones: Sequence[Phone], seconds: float, act: Callable[[Phone], Awaitable[Any]]
) -> list[Any]:
    """Each acts once, at some moment in that time."""

    async def later(phone: Phone, delay: float) -> object:
        await asyncio.sleep(delay)
        return await act(phone)

    chance = Random(len(phones))
    return await asyncio.gather(*(later(it, chance.uniform(0, seconds)) for it in phones))


def allow_many_connections() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))

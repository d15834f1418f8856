"""Serving the requests that wait at one moment with one trip to the database."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")

_LARGEST = 256


class Batches(Generic[Asked, Answer]):
    """One batch runs at a time, on a thread, and the next gathers meanwhile.

    So a lone request waits for nothing, and a crowd shares each query and each flush to disk.
    `serve` gives an answer, or an exception to raise, for each thing asked.
    """

    def __init__(self, serve: Callable[[list[Asked]], Sequence[Answer | Exception]]) -> None:
        self._serve, self._thread = serve, ThreadPoolExecutor(1, "batches")
        self._waiting: list[tuple[Asked, asyncio.Future[Answer]]] = []
        self._draining: asyncio.Task[None] | None = None

    def __call__(self, asked: Asked) -> asyncio.Future[Answer]:
        loop = asyncio.get_running_loop()
        self._waiting.append((asked, answer := loop.create_future()))
        if self._draining is None or self._draining.done():
            self._draining = loop.create_task(self._drain())
        return answer

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST], self._waiting[_LARGEST:]
            answers: Sequence[Answer | Exception]
            try:
                answers = await loop.run_in_executor(
                    self._thread, self._serve, [asked for asked, _ in batch]
                )
            except Exception as error:
                # Those who gathered behind an outage would only wait as long again.
                batch, self._waiting = batch + self._waiting, []
                answers = [error] * len(batch)
            for (_, future), answer in zip(batch, answers, strict=True):
                if future.cancelled():
                    continue
                if isinstance(answer, Exception):
                    future.set_exception(answer)
                else:
                    future.set_result(answer)

"""Serving the requests that wait at one moment with one trip to the database."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")

_LARGEST, _ENOUGH = 256, 24


class Batches(Generic[Asked, Answer]):
    """One batch runs at a time, on a thread, and the next gathers meanwhile.

    So a lone request waits for nothing, and a crowd shares each query and each flush to disk.
    `serve` gives an answer, or an exception to raise, for each thing asked. Where a short delay
    does no harm, a crowd's next batch is given `gather_seconds` more, and so costs less for each.
    """

    def __init__(
        self,
        serve: Callable[[list[Asked]], Sequence[Answer | Exception]],
        gather_seconds: float = 0,
    ) -> None:
        self._serve, self._thread = serve, ThreadPoolExecutor(1, "batches")
        self._gather_seconds = gather_seconds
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
            is_crowded = len(batch) + len(self._waiting) > 1
            if self._gather_seconds and is_crowded and len(self._waiting) < _ENOUGH:
                await asyncio.sleep(self._gather_seconds)

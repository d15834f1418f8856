"""Reviews of finished games, and analysis. They are worked out on request, and never stored."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any

from wordhall.bots.registry import REVIEWERS, Reviewer
from wordhall.games.interface import Onlooker
from wordhall.hall.codec import codec_for
from wordhall.hall.logs import GameLogs
from wordhall.hall.position import Position
from wordhall.hall.refusals import Forbidden, NotFound
from wordhall.hall.searches import Searches


class Reviews:
    def __init__(self, logs: GameLogs, searches: Searches) -> None:
        self._logs, self._searches = logs, searches
        # Threads of their own, so that a queue of reviews holds up nobody's moves.
        self._reviewers = ThreadPoolExecutor(2, "review")
        self._review = lru_cache(maxsize=64)(self._work_out)

    async def of(self, game_id: str) -> Any:
        return await self._run(self._review, game_id)

    async def try_again(self, game_id: str, turn: int, move: object) -> Any:
        return await self._run(self._judge, game_id, turn, move)

    async def analyse(self, kind: str, position: str, words: str | None) -> Any:
        if kind not in REVIEWERS or (analyse := REVIEWERS[kind].analyse) is None:
            raise NotFound("This game has no positions to analyse.", code="no_review")
        return await self._run(self._searches.run, partial(analyse, position, words))

    async def _run(self, work: Callable[..., Any], *arguments: object) -> Any:
        return await asyncio.wrap_future(self._reviewers.submit(work, *arguments))

    def _work_out(self, game_id: str) -> Any:
        position, reviewer = self._finished(game_id)
        view = position.game.view(position.state, Onlooker.HINDSIGHT)
        return self._searches.run(partial(reviewer.review, view))

    def _judge(self, game_id: str, turn: int, move: object) -> Any:
        position, reviewer = self._finished(game_id)
        if reviewer.try_again is None:
            raise NotFound("This game's turns cannot be tried again.", code="no_review")
        chosen = codec_for(position.game.shapes).read_move(move)
        view = position.game.view(position.state, Onlooker.HINDSIGHT)
        return self._searches.run(partial(reviewer.try_again, view, turn, chosen))

    def _finished(self, game_id: str) -> tuple[Position, Reviewer]:
        position = self._logs.latest(game_id)
        reviewer = REVIEWERS.get(position.game.kind)
        if reviewer is None:
            raise NotFound("This game's view holds all that there is to review.", code="no_review")
        if not position.over:
            raise Forbidden("This game can be reviewed once it ends.", code="in_play")
        return position, reviewer

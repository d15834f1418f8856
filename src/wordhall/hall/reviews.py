"""Reviews of finished games. They are worked out on request, and never stored."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

from wordhall.bots.registry import REVIEWERS
from wordhall.games.interface import Onlooker
from wordhall.hall.logs import GameLogs
from wordhall.hall.refusals import Forbidden, NotFound


class Reviews:
    def __init__(self, logs: GameLogs) -> None:
        self._logs = logs
        # Threads of their own, so that a queue of reviews holds up nobody's moves.
        self._reviewers = ThreadPoolExecutor(2, "review")
        self._review = lru_cache(maxsize=256)(self._work_out)

    async def of(self, game_id: str) -> Any:
        return await asyncio.wrap_future(self._reviewers.submit(self._review, game_id))

    def _work_out(self, game_id: str) -> Any:
        position = self._logs.latest(game_id)
        reviewer = REVIEWERS.get(position.game.kind)
        if reviewer is None:
            raise NotFound("This game's view holds all that there is to review.", code="no_review")
        if not position.over:
            raise Forbidden("This game can be reviewed once it ends.", code="in_play")
        return reviewer.review(position.game.view(position.state, Onlooker.HINDSIGHT))

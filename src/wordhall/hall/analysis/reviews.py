"""Reviews of finished games, and analysis. They are worked out on request, and never stored."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from wordhall.bots.crossword.analysis import Question
from wordhall.bots.registry import REVIEWERS, Reviewer
from wordhall.hall.play.codec import codec_for
from wordhall.hall.play.position import Position
from wordhall.hall.play.searches import Searches
from wordhall.hall.play.visibility import Visibility
from wordhall.hall.refusals import Forbidden, NotFound
from wordhall.store.players import Player

_REVIEWS_KEPT = 64


class Reviews:
    def __init__(self, visibility: Visibility, searches: Searches) -> None:
        self._visibility, self._searches = visibility, searches
        # Threads of their own, so that a queue of reviews holds up nobody's moves.
        self._threads = ThreadPoolExecutor(max(searches.at_once - 1, 2), "review")
        self._recent: dict[str, Any] = {}

    async def of(self, game_id: str, player: Player | None) -> Any:
        position, reviewer = await self._finished(game_id, player)
        review = self._recent.pop(game_id, None) or await self.run(
            reviewer.review, position.hindsight
        )
        self._recent[game_id] = review
        if len(self._recent) > _REVIEWS_KEPT:
            del self._recent[next(iter(self._recent))]
        return review

    async def try_again(self, game_id: str, player: Player | None, turn: int, move: object) -> Any:
        position, reviewer = await self._finished(game_id, player)
        if reviewer.try_again is None:
            raise NotFound("This game's turns cannot be tried again.", code="no_review")
        chosen = codec_for(position.game.shapes).read_move(move)
        return await self.run(reviewer.try_again, position.hindsight, turn, chosen)

    async def analyse(self, kind: str, asked: Question, player: Player | None) -> Any:
        if kind not in REVIEWERS or (analyse := REVIEWERS[kind].analyse) is None:
            raise NotFound("This game has no positions to analyse.", code="no_review")
        source = (await self._finished(asked.game, player))[0] if asked.game else None
        if source and source.game.kind != kind:
            raise NotFound("That game is of another kind.", code="no_review")
        return await self.run(analyse, asked, source and source.hindsight)

    async def run(self, search: Callable[..., Any], *arguments: object) -> Any:
        job = self._threads.submit(self._searches.run, partial(search, *arguments))
        return await asyncio.wrap_future(job)

    async def _finished(self, game_id: str, player: Player | None) -> tuple[Position, Reviewer]:
        position = await self._visibility.game_in_group(game_id, player)
        reviewer = REVIEWERS.get(position.game.kind)
        if reviewer is None:
            raise NotFound("This game's view holds all that there is to review.", code="no_review")
        if not position.over:
            raise Forbidden("This game can be reviewed once it ends.", code="in_play")
        return position, reviewer

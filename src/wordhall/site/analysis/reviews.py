"""Reviews of finished games, and the analysis of positions."""

from asyncio import wrap_future
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from wordhall.bots.crossword.analysis import Question
from wordhall.bots.registry import REVIEWERS, Reviewer
from wordhall.refusals import NotFound
from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site
from wordhall.site.play.access import check_over, visible_game_now
from wordhall.site.play.codec import codec_for
from wordhall.site.play.jobs.searches import Searches
from wordhall.site.play.position import Position

_REVIEWS_KEPT = 64


class _Analysts:
    def __init__(self, site: Site) -> None:
        self.searches, self.reviews = Searches(site), Cache[Any](_REVIEWS_KEPT)
        # Threads of their own, so that a queue of reviews holds up nobody's moves.
        self.threads = ThreadPoolExecutor(max(self.searches.at_once - 1, 2), "review")


async def review_of(site: Site, game_id: str, player: Player | None) -> Any:
    position, reviewer = await _finished(site, game_id, player)
    recent = site.shared(_Analysts).reviews
    if (review := recent.get(game_id)) is None:
        recent.put(game_id, review := await run_search(site, reviewer.review, position.hindsight))
    return review


async def try_again(
    site: Site, game_id: str, player: Player | None, turn: int, move: object
) -> Any:
    position, reviewer = await _finished(site, game_id, player)
    if reviewer.try_again is None:
        raise NotFound("This game's turns cannot be tried again.", code="no_review")
    chosen = codec_for(position.game.shapes).read_move(move)
    return await run_search(site, reviewer.try_again, position.hindsight, turn, chosen)


async def analyse(site: Site, kind: str, asked: Question, player: Player | None) -> Any:
    if kind not in REVIEWERS or (search := REVIEWERS[kind].analyse) is None:
        raise NotFound("This game has no positions to analyse.", code="no_review")
    source = (await _finished(site, asked.game, player))[0] if asked.game else None
    if source and source.game.kind != kind:
        raise NotFound("That game is of another kind.", code="no_review")
    return await run_search(site, search, asked, source and source.hindsight)


async def run_search(site: Site, search: Callable[..., Any], *arguments: object) -> Any:
    """In a worker process, which adds the site's words as the last argument."""
    analysts = site.shared(_Analysts)
    return await wrap_future(
        analysts.threads.submit(analysts.searches.run, partial(search, *arguments))
    )


async def _finished(site: Site, game_id: str, player: Player | None) -> tuple[Position, Reviewer]:
    position = await visible_game_now(site, game_id, player)
    if (reviewer := REVIEWERS.get(position.game.kind)) is None:
        raise NotFound("This game's view holds all that there is to review.", code="no_review")
    check_over(position)
    return position, reviewer

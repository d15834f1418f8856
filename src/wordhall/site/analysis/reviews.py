"""Reviews of finished games, and the analysis of positions."""

from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from wordhall.bots.crossword.analysis import Question
from wordhall.bots.registry import REVIEWERS, Reviewer
from wordhall.games.context import WordStore
from wordhall.refusals import NotFound
from wordhall.runtime.cache import Cache
from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Work
from wordhall.site.analysis.searching import run_search
from wordhall.site.common import Player, Site
from wordhall.site.play.access import check_over, visible_game_now
from wordhall.site.play.codec import codec_for
from wordhall.site.play.position import Position


async def review_of(site: Site, job: Job, game_id: str, player: Player | None) -> bytes:
    """As JSON."""
    position, reviewer = await _finished(site, game_id, player)
    key = game_id, position.deal  # which changes when a score sheet is mended
    if (review := site.shared(_reviews).get(key)) is None:
        review = await run_search(
            site, job, Work.LONG_SEARCHES, _written, reviewer.review, position.hindsight
        )
        site.shared(_reviews).put(key, review)
    return review


async def try_again(
    site: Site, job: Job, game_id: str, player: Player | None, turn: int, move: object
) -> Any:
    position, reviewer = await _finished(site, game_id, player)
    if reviewer.try_again is None:
        raise NotFound("This game's turns cannot be tried again.", code="no_review")
    chosen = codec_for(position.game.shapes).read_move(move)
    return await run_search(
        site, job, Work.QUICK_SEARCHES, reviewer.try_again, position.hindsight, turn, chosen
    )


async def analyse(site: Site, job: Job, kind: str, asked: Question, player: Player | None) -> Any:
    if kind not in REVIEWERS or (search := REVIEWERS[kind].analyse) is None:
        raise NotFound("This game has no positions to analyse.", code="no_review")
    source = (await _finished(site, asked.game, player))[0] if asked.game else None
    if source and source.game.kind != kind:
        raise NotFound("That game is of another kind.", code="no_review")
    work = Work.LONG_SEARCHES if asked.effort > 0 else Work.QUICK_SEARCHES
    return await run_search(site, job, work, search, asked, source and source.hindsight)


def _written(review: Callable[[Any, WordStore], Any], view: Any, word_store: WordStore) -> bytes:
    return to_json(review(view, word_store))


def _reviews(site: Site) -> Cache[bytes]:
    return Cache(16, len)


async def _finished(site: Site, game_id: str, player: Player | None) -> tuple[Position, Reviewer]:
    position = await visible_game_now(site, game_id, player)
    if (reviewer := REVIEWERS.get(position.game.kind)) is None:
        raise NotFound("This game's view holds all that there is to review.", code="no_review")
    check_over(position)
    return position, reviewer

"""Setting puzzles, and trying them."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from wordhall.bots.crossword.puzzles import Mined, from_mistakes, from_self_play, seats_named
from wordhall.errors import quote
from wordhall.games.context import WordStore
from wordhall.games.crossword.moves import Place, Play
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.view import CrosswordView
from wordhall.refusals import NotFound
from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Work
from wordhall.site.analysis.searching import run_search
from wordhall.site.common import Player, Site, Tx, digest, new_id
from wordhall.site.play.days import chosen_day, today_for
from wordhall.site.play.logs import latest_all
from wordhall.site.play.position import Position
from wordhall.site.play.queries.history import GameFilter, listed_games
from wordhall.site.puzzles import queries
from wordhall.site.puzzles.queries import PuzzleRow
from wordhall.site.puzzles.views import MINED, SetPuzzle, puzzle_for, show_puzzle
from wordhall.site.vocabulary.lists.source import game_settings
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.tournaments.glicko import UNRATED

_NEAR_ENOUGH, _GAMES_SEARCHED = 200, 10
_Found = TypeVar("_Found")
_Games = dict[str, tuple[CrosswordView, tuple[int, ...]]]
"""By id, each with the seats that were the player's."""


async def daily_puzzle(
    site: Site, job: Job, player: Player | None, zone: str | None = None, asked: date | None = None
) -> SetPuzzle:
    """It needs only common words, so that everyone has a chance."""
    day = chosen_day(await site.run_async(today_for, player, zone), asked).isoformat()
    while (row := await site.run_async(queries.find_puzzle, day=day)) is None:
        async with site.shared(_making_daily):  # once, for all who ask first thing in the morning
            if await site.run_async(queries.find_puzzle, day=day) is None:
                await _mine(site, job, None, True, day)
    return await site.run_async(show_puzzle, player, row.id)


async def next_puzzle(
    site: Site, job: Job, player: Player, words: str | None, common: bool, skip: Sequence[str]
) -> SetPuzzle:
    """One near the player's rating that they have neither tried nor asked to `skip`."""
    row = await site.run_async(_nearest, player, words, common, skip) or await _mine(
        site, job, words, common
    )
    return await site.run_async(show_puzzle, player, row.id)


async def next_mistake(
    site: Site, job: Job, player: Player, name: str | None, skip: Sequence[str]
) -> SetPuzzle:
    """In an imported record, only the seat with this `name` is theirs."""
    played = await site.run_async(_games_of, player, name or player.name)
    tried = await site.run_async(queries.tried_mistakes, player.id)
    arguments = player.id, played, tried, skip
    if not (found := await run_search(site, job, Work.LONG_SEARCHES, _next_mistake, *arguments)):
        raise _no_mistakes([view for view, held in played.values() if not held])
    return await site.run_async(set_mistake, player, *found)


def set_mistake(tx: Tx, player: Player, game_id: str, mined: Mined) -> SetPuzzle:
    queries.add_puzzle(tx, row := _row(mined, player.id))
    return replace(show_puzzle(tx, player, row.id), game=game_id)


def mistake_id(owner_id: str, position: str) -> str:
    """It follows from the mistake, so that finding that again adds nothing."""
    return digest(f"{owner_id} {position.partition(' ld ')[0]}")[: len(new_id())]


def first_unskipped(
    found: Iterable[tuple[str, _Found]], tried: Collection[str], skip: Sequence[str]
) -> _Found | None:
    """By id. When only skipped ones are left, they come round again, but never the last at once."""
    skipped = {}
    for puzzle_id, each in found:
        if puzzle_id not in tried:
            if puzzle_id not in skip:
                return each
            skipped[puzzle_id] = each
    return next((skipped[each] for each in skip[:-1] if each in skipped), None)


def try_puzzle(tx: Tx, player: Player, puzzle_id: str, move: Play | Place | None) -> SetPuzzle:
    """No move gives up. One that is not legal is refused, and is no try."""
    mined = MINED.validate_json((row := puzzle_for(tx, player, puzzle_id)).content)
    is_solved = bool(move and mined.is_solved_by(move, SiteWordStore(tx)))
    is_late = row.day is not None and date.fromisoformat(row.day) < today_for(tx, player)
    queries.add_try(tx, player.id, puzzle_id, is_solved, is_late)
    return show_puzzle(tx, player, puzzle_id)


def _nearest(
    tx: Tx, player: Player, words: str | None, common: bool, skip: Sequence[str]
) -> PuzzleRow | None:
    version, rating = (
        game_settings(tx, words).word_list,
        queries.solver_rating(tx, player.id).rating,
    )
    wanted = {"word_list": version, "common": common, "owner_id": None, "day": None}
    # A new puzzle would be no nearer than this.
    reach = max(_NEAR_ENOUGH, abs(rating - UNRATED.rating))
    return queries.nearest_puzzle(tx, player.id, rating, reach, skip, **wanted)


def _making_daily(site: Site) -> asyncio.Lock:
    return asyncio.Lock()


async def _mine(
    site: Site, job: Job, words: str | None, common: bool, day: str | None = None
) -> PuzzleRow:
    seed = site.chance.getrandbits(62)
    mined = await run_search(site, job, Work.QUICK_SEARCHES, from_self_play, words, common, seed)
    await site.run_async(queries.add_puzzle, row := _row(mined, None, day))
    return row


def _games_of(tx: Tx, player: Player, name: str) -> _Games:
    listed = listed_games(tx, GameFilter(player.id, CrosswordRules.kind), None, _GAMES_SEARCHED)
    found = latest_all(tx, [each.id for each in listed if each.finished])
    played = [
        (it.id, it.hindsight, it.seats_of(player)) for it in found if isinstance(it, Position)
    ]
    # Whoever imports a record holds all its seats, until they claim one.
    return {
        game: (view, seats_named(view, name) if view.imported and held[1:] else held)
        for game, view, held in played
    }


def _no_mistakes(nameless: list[CrosswordView]) -> NotFound:
    if names := dict.fromkeys(quote(seat.name or "") for view in nameless for seat in view.seats):
        return NotFound(
            "Your latest crossword games have no other clear mistake that you have not tried. "
            "If you are one of {names} in an imported game, give that name.",
            code="no_mistakes",
            names=", ".join(names),
        )
    return NotFound(
        "Your latest crossword games have no other clear mistake that you have not tried.",
        code="no_mistakes",
    )


def _next_mistake(
    owner_id: str, games: _Games, tried: Collection[str], skip: Sequence[str], word_store: WordStore
) -> tuple[str, Mined] | None:
    named = (
        (mistake_id(owner_id, mined.puzzle.position), (game, mined))
        for game, (view, seats) in games.items()
        for mined in from_mistakes(view, seats, word_store)
    )
    return first_unskipped(named, tried, skip)


def _row(mined: Mined, owner_id: str | None, day: str | None = None) -> PuzzleRow:
    name = mistake_id(owner_id, mined.puzzle.position) if owner_id else new_id()
    content = MINED.dump_json(mined).decode()
    return PuzzleRow(name, owner_id, mined.word_list, mined.puzzle.common, day, content, UNRATED)

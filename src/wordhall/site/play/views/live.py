"""Live streams."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress

from wordhall.refusals import Forbidden, NotFound, Unavailable
from wordhall.site.accounts.access import identify
from wordhall.site.common import Player, Site, Tx
from wordhall.site.play.access import visible_game_now
from wordhall.site.play.logs import advance, earlier
from wordhall.site.play.position import Position
from wordhall.site.play.rows import every_move_of
from wordhall.site.play.views.game import Snapshot, snapshot

# A crowd's moves reach their host together.
_HOST_QUIET_SECONDS = 0.15


async def follow_as(
    site: Site, player: Player | None, token: str, *subjects: str
) -> AsyncGenerator[Player | None, None]:
    """The player as they are now, and again whenever they or a subject change.

    It ends when their token stops working.
    """
    ids = {*subjects, player.id} if player else {*subjects}
    async with aclosing(site.changes.follow(*ids)) as changes:
        async for changed in changes:
            if player and player.id in changed:
                player = (await site.batch(identify, token)).player
                if player is None:
                    return
            yield player


async def watch_game(
    site: Site, game_id: str, visitor: Player | None, token: str, after: int | None
) -> AsyncIterator[Snapshot]:
    """The game now, then after each change. `after` is the last version seen before a drop."""
    shown: Position | None = None
    with suppress(Unavailable, NotFound, Forbidden):
        first = await visible_game_now(site, game_id, visitor)
        hosts_crowd = first.is_crowd and first.seat_of(visitor) == 0
        subjects = [game_id, every_move_of(game_id)] if hosts_crowd else [game_id]
        async with aclosing(follow_as(site, visitor, token, *subjects)) as changes:
            async for player in changes:
                newest = await visible_game_now(site, game_id, player)
                if shown and shown.row == newest.row:
                    continue
                if shown and shown.deal != newest.deal:  # a record that was mended
                    shown, after = None, None
                seen = shown.version if shown else after
                if seen is not None and seen < newest.version - 1 and not newest.is_crowd:
                    for missed in await site.run_async(_missed, newest, shown, seen):
                        yield snapshot(missed, player)
                yield snapshot(shown := newest, player)
                if hosts_crowd:
                    await asyncio.sleep(_HOST_QUIET_SECONDS)


def _missed(tx: Tx, newest: Position, shown: Position | None, after: int) -> list[Position]:
    if shown is None:
        # Catching up is a rewind, so a game that allows none jumps to the present.
        if after < 0 or not newest.may_rewind:
            return []
        shown = earlier(tx, newest, after)
    between = []
    for version in range(shown.version + 1, newest.version):
        shown = advance(tx, shown, version).as_latest()
        between.append(shown)
    return between

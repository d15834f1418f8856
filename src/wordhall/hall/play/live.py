"""A game's live stream."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress

from wordhall.hall.play.changes import ChangeFeed, Subscriber
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position, Snapshot, snapshot
from wordhall.hall.play.visibility import Visibility
from wordhall.hall.refusals import Forbidden, NotFound, Unavailable
from wordhall.store.game_rows import every_move_of

# A crowd's moves reach their host together.
_HOST_QUIET_SECONDS = 0.15


class Live:
    def __init__(self, logs: GameLogs, visibility: Visibility, feed: ChangeFeed) -> None:
        self._logs, self._visibility, self._feed = logs, visibility, feed

    async def watch(
        self, game_id: str, by: Subscriber, after: int | None
    ) -> AsyncIterator[Snapshot]:
        """The game now, then after each change. `after` is the last version seen before a drop."""
        shown: Position | None = None
        with suppress(Unavailable, NotFound, Forbidden):
            first = await self._visibility.game_in_group(game_id, by.player)
            hosts_crowd = first.is_crowd and first.seat_of(by.player) == 0
            subjects = [game_id, every_move_of(game_id)] if hosts_crowd else [game_id]
            async with aclosing(self._feed.follow(by, *subjects)) as changes:
                async for player in changes:
                    latest = await self._visibility.game_in_group(game_id, player)
                    if shown and shown.row == latest.row:
                        continue
                    seen = shown.version if shown else after
                    if seen is not None and seen < latest.version - 1 and not latest.is_crowd:
                        for missed in await asyncio.to_thread(self._missed, latest, shown, seen):
                            yield snapshot(missed, player)
                    yield snapshot(shown := latest, player)
                    if hosts_crowd:
                        await asyncio.sleep(_HOST_QUIET_SECONDS)

    def _missed(self, latest: Position, shown: Position | None, after: int) -> list[Position]:
        if shown is None:
            # Catching up is a rewind, so a game that allows none jumps to the present.
            if after < 0 or not latest.may_rewind:
                return []
            shown = self._logs.earlier(latest, after)
        between = []
        for version in range(shown.version + 1, latest.version):
            shown = self._logs.advance(shown, version).as_latest()
            between.append(shown)
        return between

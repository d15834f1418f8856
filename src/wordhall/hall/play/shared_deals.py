"""One deal for many players, by link or as the deal of the day. First attempts count."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from wordhall.errors import BadInput
from wordhall.games.context import Context
from wordhall.games.interface import word_list_of
from wordhall.games.registry import GAMES
from wordhall.hall.ids import is_id, new_id
from wordhall.hall.learning.handouts import Handouts
from wordhall.hall.play.attempts import Attempts, Entry
from wordhall.hall.play.changes import ChangeFeed, Subscriber
from wordhall.hall.play.codec import codec_for
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.people import People
from wordhall.hall.play.position import Position, Snapshot, snapshot
from wordhall.hall.play.standings import SharedDeal, Standings
from wordhall.hall.refusals import NotFound, Unavailable
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.hall.workers.batches import Batches
from wordhall.store.database import Write
from wordhall.store.notifications import announce
from wordhall.store.players import Player, PlayerStore
from wordhall.store.shared_deals import DealRow, MadeDeal, SharedDealStore

# A busy deal's changes reach a viewer together.
_QUIET_SECONDS, _QUIET_FOR_EACH = 0.5, 0.01


class SharedDeals:
    def __init__(
        self,
        store: SharedDealStore,
        players: PlayerStore,
        people: People,
        logs: GameLogs,
        feed: ChangeFeed,
        context: Callable[[], Context],
        shelf: SiteShelf,
        handouts: Handouts,
    ) -> None:
        self._store, self._players = store, players
        self._feed, self._context, self._shelf, self._handouts = feed, context, shelf, handouts
        self._standings_in_group = Batches(self._all_standings)
        self._attempts = Attempts(store, people, logs, lambda: context().now)
        self._attempts_in_group = Batches(self._attempts.begin)

    def share(self, maker: Player, kind: str, options: object, accounts_only: bool) -> SharedDeal:
        context = self._context()
        if isinstance(options, dict) and isinstance(named := options.get("deck"), str):
            deck = self._handouts.source(maker, named)
            context = replace(context, shelf=self._shelf.with_decks(lambda _: deck))
            options = options | {"deck": self._handouts.address_to_share(maker, named)}
        row = self._deal(kind, options, context, maker_id=maker.id, accounts_only=accounts_only)
        self._store.add(row)
        return self.show(row.id, maker)

    def daily(self, kind: str, visitor: Player | None) -> SharedDeal:
        """The day is the server's own, so a family's deal changes at its midnight."""
        day = time.strftime("%Y-%m-%d", time.localtime(self._context().now))
        while (row := self._store.find(day=day, kind=kind)) is None:
            self._store.add(self._deal(kind, None, self._context(), day=day))
        return self.show(row.id, visitor)

    def attempt(self, deal_id: str, player: Player) -> Snapshot:
        """The player's one game of this deal, begun now if they have none."""
        if isinstance(begun := self._attempts.begin([Entry(deal_id, player)])[0], Exception):
            raise begun
        return snapshot(begun, player)

    async def attempt_in_group(self, entry: Entry) -> Snapshot:
        return snapshot(await self._attempts_in_group(entry), entry.player)

    def show(self, deal_id: str, visitor: Player | None) -> SharedDeal:
        return self._standings(deal_id).shown_to(visitor)

    async def show_in_group(self, deal_id: str, visitor: Player | None) -> SharedDeal:
        return (await self._standings_in_group(deal_id)).shown_to(visitor)

    def made_by(self, maker: Player) -> list[MadeDeal]:
        return self._store.made_by(maker.id)

    async def watch(self, deal_id: str, by: Subscriber) -> AsyncIterator[SharedDeal]:
        shown = None
        with suppress(Unavailable, NotFound):
            async with aclosing(self._feed.follow(by, deal_id)) as changes:
                async for visitor in changes:
                    current = await self.show_in_group(deal_id, visitor)
                    if current != shown:
                        yield (shown := current)
                    await asyncio.sleep(_QUIET_SECONDS + current.players * _QUIET_FOR_EACH)

    def follow_ending(self, position: Position) -> Write | None:
        header = position.row.header
        return partial(announce, ids=[header.shared_deal]) if header.attempt_by else None

    def _all_standings(self, deal_ids: list[str]) -> list[Standings | Exception]:
        """A deal's viewers wake together, and share one reading."""
        found: dict[str, Standings] = {}
        for deal_id in set(deal_ids):
            with suppress(NotFound):
                found[deal_id] = self._standings(deal_id)
        return [found.get(each) or NotFound("There is no such deal.") for each in deal_ids]

    def _standings(self, deal_id: str) -> Standings:
        row = self._row(deal_id)
        maker = self._players.get(row.maker_id) if row.maker_id else None
        return Standings(row, maker.name if maker else None, self._store.attempts(deal_id))

    def _row(self, deal_id: str) -> DealRow:
        row = self._store.find(id=deal_id) if is_id(deal_id) else None
        if row is None:
            raise NotFound("There is no such deal.")
        return row

    def _deal(self, kind: str, options: object, context: Context, **terms: Any) -> DealRow:
        game = GAMES[kind]
        codec = codec_for(game.shapes)
        given = {} if options is None else options
        chosen = codec.read_options(
            {**game.calm_options, **given} if isinstance(given, dict) else given
        )
        deal = game.deal(chosen, context)
        if game.seat_count(deal) != 1 or game.most_seats:
            raise BadInput("Only a game for one can be a shared deal.", field="kind")
        encoded = codec.options.dump_json(chosen).decode(), codec.deal.dump_json(deal).decode()
        return DealRow(new_id(), kind, *encoded, context.now, word_list=word_list_of(deal), **terms)

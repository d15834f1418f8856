"""One deal for many players, by link or as the deal of the day. First attempts count."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wordhall.errors import BadInput
from wordhall.games.context import Context
from wordhall.games.interface import AnyGame, Result
from wordhall.games.registry import GAMES
from wordhall.hall.codec import codec_for
from wordhall.hall.ids import is_id, new_id
from wordhall.hall.live import Bell
from wordhall.hall.logs import GameLogs
from wordhall.hall.position import Snapshot, snapshot
from wordhall.hall.refusals import Conflict, Forbidden, NotFound, Unavailable
from wordhall.store.players import Player, PlayerStore
from wordhall.store.records import SeatRecord
from wordhall.store.shared_deals import Attempt, DealRecord, SharedDealStore

_ROWS_SHOWN = 100
_REFRESH_SECONDS = 1


@dataclass(frozen=True)
class DealStanding:
    """`rank` is null during play. Others' `summary` and `game` are null until you finish."""

    rank: int | None
    name: str
    yours: bool
    outcome: str | None
    score: float | None
    summary: str | None
    game: str | None


@dataclass(frozen=True)
class SharedDeal:
    """`standings` holds the best hundred of all the `players`, and the caller."""

    id: str
    kind: str
    day: str | None
    maker: str | None
    accounts_only: bool
    your_game: str | None
    you_finished: bool
    players: int
    standings: list[DealStanding]


class SharedDeals:
    def __init__(
        self,
        store: SharedDealStore,
        players: PlayerStore,
        logs: GameLogs,
        bell: Bell,
        context: Callable[[], Context],
    ) -> None:
        self._store, self._players, self._logs = store, players, logs
        self._bell, self._context = bell, context

    def share(self, maker: Player, kind: str, options: object, accounts_only: bool) -> SharedDeal:
        record = self._deal(kind, options, maker_id=maker.id, accounts_only=accounts_only)
        self._store.add(record)
        return self.show(record.id, maker)

    def daily(self, kind: str, visitor: Player | None) -> SharedDeal:
        """The day is the server's own, so a family's deal changes at its midnight."""
        day = time.strftime("%Y-%m-%d", time.localtime(self._context().now))
        while (record := self._store.find(day=day, kind=kind)) is None:
            self._store.add(self._deal(kind, None, day=day))
        return self.show(record.id, visitor)

    def attempt(self, deal_id: str, player: Player) -> Snapshot:
        """The player's one game of this deal, begun now if they have none."""
        record = self._record(deal_id)
        if record.accounts_only and not player.account:
            raise Forbidden("This deal is for players with an account.", code="account_needed")
        game = GAMES[record.kind]
        if not self._store.attempts(deal_id, player.id):
            deal = codec_for(game.shapes).deal.validate_json(record.deal)
            seats, now = [SeatRecord(player.id)], self._context().now
            self._logs.create(
                game, record.options, deal, seats, now, shared_deal=deal_id, attempt_by=player.id
            )
        if not (attempts := self._store.attempts(deal_id, player.id)):
            raise Conflict("The game could not be begun. Try again.")
        return snapshot(self._logs.latest(attempts[0].game_id), player)

    def show(self, deal_id: str, visitor: Player | None) -> SharedDeal:
        record, attempts = self._record(deal_id), self._store.attempts(deal_id)
        own = next((each for each in attempts if visitor and each.player_id == visitor.id), None)
        maker = self._players.get(record.maker_id) if record.maker_id else None
        standings = _standings(GAMES[record.kind], attempts, own)
        return SharedDeal(
            id=record.id,
            kind=record.kind,
            day=record.day,
            maker=maker.name if maker else None,
            accounts_only=record.accounts_only,
            your_game=own.game_id if own else None,
            you_finished=bool(own and own.result),
            players=len(attempts),
            standings=[row for at, row in enumerate(standings) if at < _ROWS_SHOWN or row.yours],
        )

    async def watch(self, deal_id: str, visitor: Player | None) -> AsyncIterator[SharedDeal]:
        shown = None
        with suppress(Unavailable):
            while not self._bell.closed:
                if (current := await asyncio.to_thread(self.show, deal_id, visitor)) != shown:
                    yield (shown := current)
                await asyncio.sleep(_REFRESH_SECONDS)

    def _record(self, deal_id: str) -> DealRecord:
        record = self._store.find(id=deal_id) if is_id(deal_id) else None
        if record is None:
            raise NotFound("There is no such deal.")
        return record

    def _deal(self, kind: str, options: object, **terms: Any) -> DealRecord:
        game, context = GAMES[kind], self._context()
        codec = codec_for(game.shapes)
        chosen = codec.read_options(options)
        deal = game.deal(chosen, context)
        if game.seat_count(deal) != 1:
            raise BadInput("Only a game for one can be a shared deal.", field="kind")
        encoded = codec.options.dump_json(chosen).decode(), codec.deal.dump_json(deal).decode()
        return DealRecord(new_id(), kind, *encoded, context.now, **terms)


def _standings(game: AnyGame, attempts: list[Attempt], own: Attempt | None) -> list[DealStanding]:
    """Best first, with equal results sharing a rank, and those still playing last."""
    merits = {each: game.merit(each.result) for each in attempts if each.result}
    ranks: dict[float, int] = {}
    rows = []
    playing = [each for each in attempts if not each.result]
    for place, each in enumerate([*sorted(merits, key=lambda each: -merits[each]), *playing], 1):
        result, is_open = each.result, each is own or bool(own and own.result)
        rows.append(
            DealStanding(
                rank=ranks.setdefault(merits[each], place) if result else None,
                name=each.name,
                yours=each is own,
                outcome=_outcome(result, is_open) if result else None,
                score=result.score if result else None,
                summary=result.summary if result and is_open else None,
                game=each.game_id if is_open else None,
            )
        )
    return rows


def _outcome(result: Result, is_open: bool) -> str:
    """To someone still playing, "won" would tell that a score is the optimum."""
    return result.outcome if is_open or result.outcome == "lost" else "finished"

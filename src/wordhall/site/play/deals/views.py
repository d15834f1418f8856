"""How the attempts at a shared deal rank, and what each viewer is shown of them."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import dataclass

from wordhall.games.registry import GAMES
from wordhall.messages import MessageData
from wordhall.refusals import NotFound, Unavailable
from wordhall.site.accounts.queries import player_row
from wordhall.site.common import Player, Site, Tx, is_id
from wordhall.site.play.codec import codec_for
from wordhall.site.play.deals.ranking import merit_of
from wordhall.site.play.queries import deals
from wordhall.site.play.views.live import follow_as

_ROWS_SHOWN, _DEALS_SHOWN = 100, 50
# A busy deal's changes reach a viewer together.
_QUIET_SECONDS, _QUIET_FOR_EACH = 0.5, 0.01


@dataclass(frozen=True)
class DealStanding:
    """`rank` is null during play, and for a go that is `again`, or `late` for a daily deal.

    Others' `summary`, `message` and `game` are null until you finish.
    """

    rank: int | None
    name: str
    yours: bool
    outcome: str | None
    score: float | None
    summary: str | None
    message: MessageData | None
    game: str | None
    again: bool
    late: bool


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
    deck: str | None
    players: int
    standings: list[DealStanding]


class Standings:
    """Best first, with equal results sharing a rank, and those still playing last."""

    def __init__(
        self, deal: deals.DealRow, maker: str | None, attempts: list[deals.DealAttempt]
    ) -> None:
        self._deal, self._maker = deal, maker
        game = GAMES[deal.kind]
        # Where the maker chose the letters, every attempt is practice.
        self._is_chosen = game.is_practice(
            codec_for(game.shapes).options.validate_json(deal.options)
        )
        judged = ((each, merit_of(deal.kind, each, self._is_chosen)) for each in attempts)
        merits = {each: merit for each, merit in judged if merit is not None}
        first_with: dict[float, int] = {}
        self._ranks = {
            each: first_with.setdefault(merits[each], place)
            for place, each in enumerate(sorted(merits, key=lambda each: -merits[each]), 1)
        }
        self._best = [*self._ranks, *(each for each in attempts if each not in merits)][
            :_ROWS_SHOWN
        ]
        self._made: dict[bool, dict[str, DealStanding]] = {}
        self._deck = json.loads(deal.options).get("deck")
        self._by_player = {each.player_id: each for each in attempts}

    def shown_to(self, visitor: Player | None) -> SharedDeal:
        deal, own = self._deal, self._by_player.get(visitor.id) if visitor else None
        is_open = bool(own and own.result)
        rows = dict(self._rows(is_open))
        if own:
            rows[own.player_id] = self._standing(own, is_open=True, is_own=True)
        return SharedDeal(
            id=deal.id,
            kind=deal.kind,
            day=deal.day,
            maker=self._maker,
            accounts_only=deal.accounts_only,
            your_game=own.game_id if own else None,
            you_finished=is_open,
            deck=self._deck if is_open else None,
            players=len(self._by_player),
            standings=list(rows.values()),
        )

    def _rows(self, is_open: bool) -> dict[str, DealStanding]:
        """Made once for all viewers."""
        if is_open not in self._made:
            self._made[is_open] = {it.player_id: self._standing(it, is_open) for it in self._best}
        return self._made[is_open]

    def _standing(
        self, attempt: deals.DealAttempt, is_open: bool, is_own: bool = False
    ) -> DealStanding:
        result = attempt.result
        outcome = result.outcome if result else None
        return DealStanding(
            rank=self._ranks.get(attempt),
            name=attempt.name,
            yours=is_own,
            # To someone still playing, "won" would tell that a score is the optimum.
            outcome=outcome if is_open or outcome in (None, "lost") else "finished",
            score=result.score if result else None,
            summary=result.summary if result and is_open else None,
            message=result.message if result and is_open else None,
            game=attempt.game_id if is_open else None,
            again=attempt.again and not self._is_chosen,
            late=attempt.late,
        )


@dataclass(frozen=True)
class MadeDeal:
    id: str
    kind: str
    created_at: float
    players: int


def made_deals(tx: Tx, maker: Player) -> list[MadeDeal]:
    rows = deals.deals_made_by(tx, maker.id, _DEALS_SHOWN)
    return [MadeDeal(row.id, row.kind, row.created_at, row.players) for row in rows]


def deal_with(tx: Tx, deal_id: str) -> deals.DealRow | NotFound:
    return (deals.find_deal(tx, id=deal_id) if is_id(deal_id) else None) or NotFound(
        "There is no such deal."
    )


def all_standings(tx: Tx, deal_ids: list[str]) -> list[Standings | Exception]:
    """A deal's viewers wake together, and share one reading."""
    found = {each: deal_with(tx, each) for each in set(deal_ids)}
    ranked = {
        key: standings_of(tx, it) if isinstance(it, deals.DealRow) else it
        for key, it in found.items()
    }
    return [ranked[each] for each in deal_ids]


def standings_of(tx: Tx, deal: deals.DealRow) -> Standings:
    maker = player_row(tx, id=deal.maker_id) if deal.maker_id else None
    return Standings(deal, maker.name if maker else None, deals.deal_attempts(tx, deal.id))


async def watch_deal(
    site: Site, deal_id: str, visitor: Player | None, token: str
) -> AsyncIterator[SharedDeal]:
    shown = None
    with suppress(Unavailable, NotFound):
        async with aclosing(follow_as(site, visitor, token, deal_id)) as changes:
            async for player in changes:
                current = (await site.batch(all_standings, deal_id)).shown_to(player)
                if current != shown:
                    yield (shown := current)
                await asyncio.sleep(_QUIET_SECONDS + current.players * _QUIET_FOR_EACH)

"""Sharing a deal, and beginning one's game of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from wordhall.errors import BadInput
from wordhall.games.context import Context, Instant
from wordhall.games.interface import word_list_of
from wordhall.games.protocols import Contested, Crowd
from wordhall.games.registry import GAMES
from wordhall.refusals import Forbidden
from wordhall.site.common import Player, Tx, new_id
from wordhall.site.play.access import kept_from
from wordhall.site.play.codec import codec_for
from wordhall.site.play.context import context_of
from wordhall.site.play.days import calendars_of, chosen_day, today_for
from wordhall.site.play.deals.views import SharedDeal, deal_with, standings_of
from wordhall.site.play.logs import create_game, latest_all, new_header
from wordhall.site.play.position import Position
from wordhall.site.play.queries.deals import (
    DealRow,
    add_deal,
    deal_attempts,
    find_deal,
    lock_deal,
)
from wordhall.site.play.refusals import not_classmates
from wordhall.site.play.rows import SeatRow
from wordhall.site.vocabulary.decks.access import address_to_share
from wordhall.site.vocabulary.decks.opening import deck_of
from wordhall.site.vocabulary.source import SiteWordStore


@dataclass(frozen=True)
class Entrant:
    """It is `again` where they have played the deal before as someone else, and does not rank."""

    deal_id: str
    player: Player
    name: str | None = None
    again: bool = False


def share_deal(
    tx: Tx, maker: Player, kind: str, options: object, accounts_only: bool = False
) -> SharedDeal:
    word_store = None
    if isinstance(options, dict) and isinstance(named := options.get("deck"), str):
        deck = deck_of(tx, maker, named)
        word_store = SiteWordStore(tx, lambda _: deck)
        options = options | {"deck": address_to_share(tx, maker, named)}
    row = _deal(
        context_of(tx, word_store), kind, options, maker_id=maker.id, accounts_only=accounts_only
    )
    add_deal(tx, row)
    return standings_of(tx, row).shown_to(maker)


def daily_deal(
    tx: Tx, kind: str, visitor: Player | None, zone: str | None = None, day: date | None = None
) -> SharedDeal:
    """The visitor's own day's, or an earlier one."""
    game, chosen = GAMES[kind], chosen_day(today_for(tx, visitor, zone), day).isoformat()
    options = dict(game.daily_options) if isinstance(game, Contested) else None
    while (row := find_deal(tx, day=chosen, kind=kind)) is None:
        add_deal(tx, _deal(context_of(tx), kind, options, day=chosen))
    return standings_of(tx, row).shown_to(visitor)


def begin_attempts(tx: Tx, entrants: list[Entrant]) -> list[Position | Exception]:
    """Each player's one game of their deal, begun now if they have none."""
    found: dict[Entrant, str | Exception] = {}
    for deal_id in sorted({each.deal_id for each in entrants}):  # the order of their locks
        found |= _games_of(tx, deal_id, [each for each in entrants if each.deal_id == deal_id])
    ids = [each for each in found.values() if isinstance(each, str)]
    positions = dict(zip(ids, latest_all(tx, ids), strict=True))
    return [positions[it] if isinstance(it := found[each], str) else it for each in entrants]


def announce_result(tx: Tx, position: Position) -> None:
    if position.row.header.attempt_by:
        tx.announce([position.row.header.shared_deal])


def _games_of(tx: Tx, deal_id: str, entrants: list[Entrant]) -> dict[Entrant, str | Exception]:
    if isinstance(row := deal_with(tx, deal_id), Exception):
        return dict.fromkeys(entrants, row)
    asking = [each.player for each in entrants]
    closed = Forbidden("This deal is for players with an account.", code="account_needed")
    refused: dict[str, Exception] = {
        it.id: closed for it in asking if row.accounts_only and not it.has_account
    }
    refused |= dict.fromkeys(
        kept_from(tx, row.maker_id, asking) if row.maker_id else (), not_classmates()
    )
    begun = _begun(tx, deal_id, asking)
    if {it.id for it in asking} - refused.keys() - begun.keys():
        # Or another process might begin a game for one of them meanwhile.
        lock_deal(tx, deal_id)
        begun = _begun(tx, deal_id, asking)
    found: dict[str, str | Exception] = {**begun, **refused}
    game = GAMES[row.kind]
    codec = codec_for(game.shapes)
    options, deal = codec.options.validate_json(row.options), codec.deal.validate_json(row.deal)
    late_after = _late_after(tx, row, {it.id for it in asking} - found.keys())
    for each in entrants:
        if (player_id := each.player.id) not in found:
            attempt = {"attempt_by": player_id, "late_after": late_after.get(player_id)}
            header = new_header(tx, game, options, deal, each.again, shared_deal=deal_id, **attempt)
            found[player_id] = create_game(tx, header, deal, [SeatRow(player_id, alias=each.name)])
            tx.announce([deal_id, player_id])
    return {each: found[each.player.id] for each in entrants}


def _late_after(tx: Tx, row: DealRow, player_ids: Collection[str]) -> dict[str, Instant]:
    """It is fixed as an attempt begins, so that moving to another time zone changes no result."""
    if not (row.day and player_ids):
        return {}
    day = date.fromisoformat(row.day)
    return {key: it.late_after(day, tx.now) for key, it in calendars_of(tx, player_ids).items()}


def _begun(tx: Tx, deal_id: str, asking: Sequence[Player]) -> dict[str, str]:
    return {it.player_id: it.game_id for it in deal_attempts(tx, deal_id, [it.id for it in asking])}


def _deal(context: Context, kind: str, options: object, **terms: Any) -> DealRow:
    game, asked = GAMES[kind], {} if options is None else options
    codec = codec_for(game.shapes)
    if isinstance(game, Contested) and isinstance(asked, dict):
        asked = {**game.calm_options, **asked}
    deal = game.deal(chosen := codec.read_options(asked), context)
    is_live = isinstance(game, Crowd) and (not isinstance(game, Contested) or game.join_code(deal))
    if game.seat_count(deal) != 1 or is_live:
        raise BadInput("Only a game for one can be a shared deal.", field="kind")
    encoded = codec.options.dump_json(chosen).decode(), codec.deal.dump_json(deal).decode()
    return DealRow(new_id(), kind, *encoded, context.now, word_list=word_list_of(deal), **terms)

"""Starting games, and who sits where: players, invited friends and bots."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from wordhall.bots.registry import bot_named
from wordhall.errors import BadInput
from wordhall.games.context import WordStore
from wordhall.games.interface import AnyGame, GameOver, Resign, Seat
from wordhall.games.protocols import Assisted, Crowd
from wordhall.games.registry import GAMES
from wordhall.refusals import Conflict, Forbidden
from wordhall.site.common import Player, Tx, digest, new_id
from wordhall.site.learning.dealing import ItemPicker
from wordhall.site.play import access, codec, logs
from wordhall.site.play.actions.people import BY_ID, BY_NAME, challenged
from wordhall.site.play.context import context_of
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import claim_rematch, game_with_code
from wordhall.site.play.rows import Header, SeatRow
from wordhall.site.play.views.game import Snapshot, snapshot
from wordhall.site.vocabulary.decks.opening import deck_of
from wordhall.site.vocabulary.source import SiteWordStore

YOU, FRIEND = "you", "friend"
Plan = Sequence[str]
"""For each seat: "you", "friend" (whoever accepts the invitation), a bot's name, or someone to
challenge, as "@name" or "#id"."""


def start_game(
    tx: Tx,
    player: Player,
    kind: str,
    options: object = None,
    plan: Plan | None = None,
    rated: bool = True,
) -> Snapshot:
    """`options` are as a request gives them."""
    game = GAMES[kind]
    chosen = codec.codec_for(game.shapes).read_options(options)
    return deal_game(tx, player, game, chosen, plan, rated=rated)


def deal_game(
    tx: Tx,
    player: Player,
    game: AnyGame,
    options: Any,
    plan: Plan | None = None,
    word_store: WordStore | None = None,
    assignment: str | None = None,
    rated: bool = True,
    chance: Random | None = None,
) -> Snapshot:
    """From the decks as the player may see them, unless a `word_store` is given."""
    picker = ItemPicker(tx, player)
    context = context_of(tx, word_store or SiteWordStore(tx, partial(deck_of, tx, player)))
    deal = game.deal(options, replace(context, chance=chance or context.chance, priorities=picker))
    while isinstance(game, Crowd) and (code := game.join_code(deal)) and game_with_code(tx, code):
        deal = game.deal(options, context)
    plan = [YOU, *[FRIEND] * (game.seat_count(deal) - 1)] if plan is None else plan
    seated = _seats(tx, plan, player, game, deal)
    header = _header(tx, game, options, deal, seated, assignment=assignment, unrated=not rated)
    game_id = logs.create_game(tx, header, deal, seated)
    picker.save()
    return snapshot(logs.latest(tx, game_id), player)


def start_again(tx: Tx, player: Player, game_id: str, plan: Plan | None = None) -> Snapshot:
    """A new game with an earlier game's deal."""
    source = logs.latest(tx, game_id)
    game, shared = source.game, source.row.header.shared_deal
    access.check_may_see(tx, source, player, admin_may=False)
    access.check_over(
        source, unless=game.repeats_in_play and bool(player.admin or source.seats_of(player))
    )
    deal = game.deal_again(source.deal, context_of(tx))
    seated = _seats(
        tx, _plan_like(tx, source, player) if plan is None else plan, player, game, deal
    )
    header = _header(
        tx, game, source.options, deal, seated, is_known=True, replay_of=game_id, shared_deal=shared
    )
    return snapshot(logs.latest(tx, logs.create_game(tx, header, deal, seated)), player)


def accept(tx: Tx, player: Player, game_id: str, invitation: str) -> Snapshot:
    """The first to accept takes the seat."""
    position = logs.latest(tx, game_id)
    real = position.row.header.invitation
    is_invited = real is not None and secrets.compare_digest(digest(real), digest(invitation))
    if not (is_invited or (not invitation and position.seats_of(player))):
        raise Forbidden("That invitation is not for this game.", code="bad_invitation")
    for other in _others(position.row.seats, player):
        access.check_may_meet(tx, player, other)
    return _sit_down(tx, player, position)


def decline(tx: Tx, player: Player, game_id: str) -> None:
    """It calls a game for two off. One for more goes on without the player."""
    while (position := logs.latest(tx, game_id)).reserved_for(player) and not position.over:
        seat, context = position.reserved_for(player)[0], context_of(tx)
        events = position.game.play(position.state, seat, Resign(), context)
        if (after := logs.append(tx, position, events, context.now)) and not after.over:
            logs.take_seats(tx, after, [seat], player)
    access.own_seat(position, player)


def rematch(tx: Tx, player: Player, game_id: str) -> Snapshot:
    """A new deal with the same options and players, in which the next seat begins."""
    access.own_seat(source := logs.latest(tx, game_id), player)
    access.check_over(source)
    game, row = source.game, source.row
    if len(row.seats) == 1 or source.is_crowd:
        raise BadInput("A game for one, or for a crowd, has no rematch.")
    if source.is_record:
        raise BadInput("A game that was played elsewhere has no rematch.", code="imported")
    while row.rematch is None:
        for other in _others(row.seats, player):
            access.check_may_challenge(tx, player, other)
        deal = game.deal(options := game.with_seats_turned(source.options), context_of(tx))
        turned = [_kept_seat(seat, player) for seat in (*row.seats[1:], row.seats[0])]
        header = _header(tx, game, options, deal, turned, unrated=row.header.unrated)
        if claim_rematch(tx, row.number, header.id):
            logs.create_game(tx, header, deal, turned)
        row = logs.latest(tx, game_id).row
    return _sit_down(tx, player, logs.latest(tx, row.rematch))


def _sit_down(tx: Tx, player: Player, position: Position) -> Snapshot:
    """Take the seats that are kept for the player or, having none, the first empty one."""
    while places := _open_seats(position, player):
        logs.take_seats(tx, position, places, player)
        position = logs.latest(tx, position.id)
    return snapshot(position, player)


def _header(
    tx: Tx, game: AnyGame, options: Any, deal: Any, seated: list[SeatRow], **origin: Any
) -> Header:
    if len(seated) != game.seat_count(deal):
        raise BadInput("This game's seats do not fit a new deal.", code="bad_seats")
    is_solitary = isinstance(game, Assisted) and game.solitary(options)
    if is_solitary and sum(seat.bot is None for seat in seated) > 1:
        raise BadInput("Those options are only for a game against bots.", code="bad_options")
    invitation = new_id() if any(seat.is_empty for seat in seated) else None
    if invitation and game.is_over(game.initial(deal)):
        raise BadInput("That game would be over before your friend joined.", code="bad_options")
    return logs.new_header(tx, game, options, deal, invitation=invitation, **origin)


def _plan_like(tx: Tx, source: Position, player: Player) -> Plan:
    """The same bots and opponents in the same seats.

    Someone who only watched takes the first person's, and challenges nobody.
    """
    seated, held = source.row.seats, source.seats_of(player)
    yours = held or [[seat.bot for seat in seated].index(None)]
    opponents = {}
    for other in _others(seated, player) if held else ():
        with suppress(BadInput, Forbidden):  # they have left, or take no challenges
            opponents[other] = BY_ID + challenged(tx, player, BY_ID + other).id
    return [
        YOU if place in yours else seat.bot or opponents.get(seat.player_id or "", FRIEND)
        for place, seat in enumerate(seated)
    ]


def _seats(tx: Tx, plan: Plan, player: Player, game: AnyGame, deal: Any) -> list[SeatRow]:
    if len(plan) != (count := game.seat_count(deal)) or YOU not in plan:
        raise BadInput(
            'Name this game\'s seats, {count} in all, one "you".', code="bad_seats", count=count
        )
    named = {YOU: SeatRow(player.id), FRIEND: SeatRow()}
    for name in set(plan) - named.keys():
        if name.startswith((BY_NAME, BY_ID)):
            invited = challenged(tx, player, name)
            for other in _others([*named.values()], player) - {invited.id}:
                access.check_may_meet(tx, invited, other)
            named[name] = SeatRow(invited.id, reserved=True)
        else:
            bot_named(game.kind, name)
            named[name] = SeatRow(bot=name)
    return [named[name] for name in plan]


def _others(seats: Sequence[SeatRow], player: Player) -> set[str]:
    return {seat.player_id for seat in seats if seat.player_id} - {player.id}


def _kept_seat(seat: SeatRow, asker: Player) -> SeatRow:
    """In a rematch, the others' seats wait for them."""
    return replace(seat, reserved=seat.player_id not in (None, asker.id))


def _open_seats(position: Position, player: Player) -> list[Seat]:
    if position.seats_of(player):
        return [] if position.over else position.reserved_for(player)
    empty = [place for place, seat in enumerate(position.row.seats) if seat.is_empty]
    if not empty:
        raise Conflict("Someone else has taken the seat.", code="seat_taken")
    if position.over:
        raise GameOver
    return empty[:1]

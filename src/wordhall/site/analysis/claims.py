"""Whose game a record is.

Whoever brings a record holds all its seats, and it is nobody's result. Once they claim a seat they
hold only that one, and the others are empty but for their names. Anyone else who claims a seat gets
a copy, so a record never joins two accounts, and nobody can be given a loss by someone else.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.games.crossword.gcg.lines import one_line
from wordhall.games.interface import AnyGame, Finished, Record, Result, Seat
from wordhall.games.protocols import Recorded
from wordhall.refusals import Conflict
from wordhall.site.analysis import queries
from wordhall.site.common import Player, Tx
from wordhall.site.play import logs
from wordhall.site.play.access import own_seat, visible_game
from wordhall.site.play.position import Position
from wordhall.site.play.queries.records import games_like, lock_records, redate, reseat
from wordhall.site.play.rows import SeatRow, Seats
from wordhall.site.play.views.game import Snapshot, snapshot


def claim_seat(tx: Tx, player: Player, game_id: str, seat: Seat | None) -> Snapshot:
    """With no seat, the player says that the game was not theirs after all."""
    lock_records(tx, player.id)
    position = visible_game(tx, game_id, player)
    if not position.is_record:
        raise BadInput("Only a game that was played elsewhere can be claimed.", code="no_record")
    if seat is None:
        own_seat(position, player)
    elif not position.seats_of(player):
        position = _copy(tx, player, position)
    return snapshot(take_seat(tx, player, position, seat), player)


def keep_record(
    tx: Tx, player: Player, game: AnyGame, record: Record, played_at: Instant | None = None
) -> Position:
    """Add it to the player's history, unless the very same is there."""
    state = game.fold(game.initial(record.deal), chain(*record.commits))
    lock_records(tx, player.id)
    for other in _same_game(tx, player, game, state):
        if other.state == state:
            return other if played_at is None else dated(tx, other, played_at)
    # Clean-up knows an imported game by its having no options.
    header = logs.new_header(tx, game, game.shapes.options(), record.deal, is_known=True)
    seated = [SeatRow(player.id)] * game.seat_count(record.deal)
    header = replace(header, options="{}", played_at=played_at)
    return logs.latest(tx, logs.create_game(tx, header, record.deal, seated, record.commits))


def dated(tx: Tx, position: Position, played_at: Instant | None) -> Position:
    redate(tx, position.row, played_at)
    return logs.latest(tx, position.id)


def take_seat(tx: Tx, player: Player, position: Position, seat: Seat | None) -> Position:
    """In a record of the player's own. Any other record of that game stops counting."""
    if seat is not None:
        if seat not in range(count := len(position.row.seats)):
            raise BadInput("This game has seats 0 to {last}.", code="bad_seats", last=count - 1)
        for other in _same_game(tx, player, position.game, position.state):
            if other.id == position.id or len(other.seats_of(player)) > 1:
                continue
            if not other.is_record:
                raise Conflict(
                    "You played this game here, so it is in your history already.",
                    code="played_here",
                )
            _seat(tx, player, other, None)
    return _seat(tx, player, position, seat)


def _seat(tx: Tx, player: Player, position: Position, seat: Seat | None) -> Position:
    seated = Seats(
        SeatRow(player.id) if seat in (None, place) else SeatRow(alias=one_line(name))
        for place, name in enumerate(position.names_in_record)
    )
    after = replace(position, row=replace(position.row, seats=seated))
    counts = seat is not None and _results(after.status)[seat].outcome != "finished"
    header = replace(after.row.header, practice=not counts)
    reseat(tx, replace(after.row, header=header), after.stored_status)
    return logs.latest(tx, position.id)


def _copy(tx: Tx, player: Player, source: Position) -> Position:
    """With its day, its score sheet and its notes, as they are now."""
    record, played_at = logs.as_record(tx, source), source.row.header.played_at
    copy = keep_record(tx, player, source.game, record, played_at)
    if sheet := queries.sheet_of(tx, source.row.number):
        queries.keep_sheet(tx, copy.row.number, sheet)
    there = {it[:2] for it in queries.notes_on(tx, copy.row.number)}
    notes = [it for it in queries.notes_on(tx, source.row.number) if it[:2] not in there]
    queries.keep_notes(tx, copy.row.number, notes)
    return copy


def _same_game(tx: Tx, player: Player, game: AnyGame, state: Any) -> Iterator[Position]:
    """The player's games that are this one, however each was written down."""
    assert isinstance(game, Recorded)
    likeness = game.likeness(state)
    for other in logs.latest_all(
        tx, games_like(tx, player.id, game.kind, _results(game.status(state)))
    ):
        if isinstance(other, Position) and game.likeness(other.state) == likeness:
            yield other


def _results(status: object) -> Sequence[Result]:
    assert isinstance(status, Finished)
    return status.results

"""The game clock, days for each move, and the wait for an answer to a play that goes out."""

import math
from collections.abc import Sequence

from wordhall.games.context import Instant
from wordhall.games.crossword.events import Clocked
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.interface import PATIENCE_SECONDS, Seat

_MINUTE, DAY = 60, 24 * 60 * 60
_OVERTIME_MINUTES, _POINTS_A_MINUTE = 10, 10


def seconds_left(state: CrosswordState, seat: Seat) -> float | None:
    """On the game clock, when the turn in progress began. It is negative in overtime."""
    deal, player = state.deal, state.players[seat]
    if deal.minutes is None:
        return None
    given = (deal.minutes + deal.handicap(seat).minutes) * _MINUTE + deal.increment * player.turns
    return given - player.seconds_used


def running_since(state: CrosswordState) -> Instant | None:
    """When the mover's own time began to run. The wait for an answer is nobody's."""
    return None if state.awaits_answer or state.mover in state.away else state.clock_started


def deadline(state: CrosswordState) -> Instant | None:
    """When the mover loses on time or, after a play that goes out, is taken to accept it."""
    started, days = state.clock_started, state.deal.days
    if started is None:
        return None
    if state.awaits_answer:
        return started + (DAY if days else _MINUTE)
    if state.mover in state.away:
        return None
    if (left := seconds_left(state, state.mover)) is not None:
        return started + left + _OVERTIME_MINUTES * _MINUTE
    return started + (days + state.deal.handicap(state.mover).days) * DAY if days else None


def press(state: CrosswordState, now: Instant) -> Clocked:
    """Charge the mover up to now, or up to a deadline that has passed, and start afresh."""
    started, due = running_since(state), deadline(state)
    if state.mover in state.away and now - (state.clock_started or now) > PATIENCE_SECONDS:
        # The others have been left waiting in their turn.
        return Clocked(0, now, tuple(seat for seat in state.playing if seat != state.mover))
    until = now if due is None else min(now, due)
    return Clocked(0 if started is None else max(0, until - started), now)


def welcome(state: CrosswordState, now: Instant, away: Sequence[Seat]) -> list[Clocked]:
    """Days run from now. Minutes run from the first move, and on nobody who is away."""
    started = state.clock_started
    if state.deal.minutes is None:
        return [Clocked(0, now)] if state.deal.days and started is None else []
    untimed = tuple(away) if state.turns else (*away, state.mover)
    return [Clocked(0, started or now, untimed)] if untimed or started is None else []


def resume(state: CrosswordState, since: Instant, now: Instant) -> list[Clocked]:
    """Move the turn's start forward by as much of it as the outage took."""
    started, due = state.clock_started, deadline(state)
    if started is None or due is None or due <= since:
        return []
    return [Clocked(0, started + now - max(since, started))]


def overtime_penalty(state: CrosswordState, seat: Seat) -> int:
    started_minutes = math.ceil(-(seconds_left(state, seat) or 0) / _MINUTE)
    return _POINTS_A_MINUTE * min(max(0, started_minutes), _OVERTIME_MINUTES)

"""What a race shows. Nobody sees another's question, and no view ranks players."""

from collections import Counter
from dataclasses import dataclass

from wordhall.games.context import Instant
from wordhall.games.interface import Seat, Viewer
from wordhall.games.quiz.room import HOST
from wordhall.games.quiz.view import (
    RoomView,
    RoundQuestion,
    hardest_of,
    open_question,
    room_fields,
)
from wordhall.games.race.luck import Card
from wordhall.games.race.state import RaceState, Streak, Team
from wordhall.words.decks.deck import Item, Phrase

# The most players for two teams, and for three.
_MOST_FOR_TEAMS = 8, 15


@dataclass(frozen=True)
class RaceTeam:
    """`right` counts its right answers. The host has the `members` of one that `has_won`."""

    number: int
    players: int
    distance: int
    right: int
    card: Card | None
    has_won: bool
    members: tuple[Seat, ...]


@dataclass(frozen=True)
class RaceAnswer:
    """`text` is what was given, and `steps` what it earned."""

    asked: Phrase
    answer: Phrase
    text: str
    right: bool
    almost: bool
    steps: int


@dataclass(frozen=True)
class RacePlayer:
    """`answer` is their last. After a miss, their next is taken only from `paused_until`.

    `streak` counts their right answers in a row. `missed` comes at the end.
    """

    team: int | None
    right: int
    answered: int
    streak: int
    paused_until: Instant | None
    is_removed: bool
    answer: RaceAnswer | None
    missed: tuple[Item, ...]


@dataclass(frozen=True)
class RaceView(RoomView):
    """`draws` counts the times that the teams have drawn cards. Only the host has `streaks`."""

    minutes: int
    ends_at: Instant | None
    draws: int
    teams: tuple[RaceTeam, ...]
    question: RoundQuestion | None
    you: RacePlayer | None
    streaks: tuple[Streak, ...]


def team_count(state: RaceState) -> int:
    """How many there would be if the race started now."""
    return state.deal.options.teams or 2 + sum(state.players > it for it in _MOST_FOR_TEAMS)


def missed_by(state: RaceState, seat: Seat) -> list[Item]:
    answers = state.runners[seat].answers if state.plays(seat) else ()
    places = {each.turn.place: None for each in answers if not each.is_right}
    return [state.deal.asked[place].item for place in places]


def show(state: RaceState, viewer: Viewer) -> RaceView:
    is_host = viewer == HOST
    seat = viewer if isinstance(viewer, int) and not is_host else None
    return RaceView(
        **room_fields(state, state.deal, is_host),
        minutes=state.deal.options.minutes,
        ends_at=state.ends_at,
        draws=state.draws,
        teams=_teams(state, is_host),
        question=_question(state, seat) if seat else None,
        you=_player(state, seat) if seat else None,
        streaks=state.streaks if is_host else (),
        hardest=_hardest(state) if is_host and state.is_over else (),
    )


def _teams(state: RaceState, is_host: bool) -> tuple[RaceTeam, ...]:
    shown = []
    for at, team in enumerate(state.teams or (Team(),) * team_count(state)):
        has_won = bool(state.teams) and state.has_won(at)
        runners = enumerate(state.runners if has_won and is_host else ())
        members = tuple(seat for seat, it in runners if it.team == at and state.plays(seat))
        figures = team.size, round(team.distance), team.right
        shown.append(RaceTeam(at, *figures, team.card, has_won, members))
    return tuple(shown)


def _question(state: RaceState, seat: Seat) -> RoundQuestion | None:
    if state.is_over or not (state.teams and state.plays(seat)):
        return None
    runner, deal = state.runners[seat], state.deal
    return open_question(deal, runner.turn.place, runner.number, runner.turn.options(deal), True)


def _player(state: RaceState, seat: Seat) -> RacePlayer:
    runner, answer = state.runners[seat], None
    if runner.answers:
        last = runner.answers[-1]
        asked, expected = state.deal.sides(last.turn.place)
        is_almost = last.verdict == "almost"
        answer = RaceAnswer(asked, expected, last.text, last.is_right, is_almost, last.steps)
    return RacePlayer(
        team=runner.team,
        right=runner.right,
        answered=len(runner.answers),
        streak=runner.streak,
        paused_until=runner.paused_until,
        is_removed=seat in state.removed,
        answer=answer,
        missed=tuple(missed_by(state, seat)) if state.is_over else (),
    )


def _hardest(state: RaceState) -> tuple[Item, ...]:
    answers = (each for runner in state.runners for each in runner.answers)
    return hardest_of(state.deal, Counter(it.turn.place for it in answers if not it.is_right))

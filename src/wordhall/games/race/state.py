"""A race's state, and the events that change it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from wordhall.games.context import Instant
from wordhall.games.frozen import replace
from wordhall.games.interface import Seat
from wordhall.games.quiz.room import IDLE_SECONDS, Room, RoomEvent
from wordhall.games.race.dealing import RaceDeal
from wordhall.games.race.luck import LEGS, Card
from wordhall.games.race.stream import Given, Runner, Turn, first_turn

_STREAK, _STREAKS_KEPT = 5, 3


@dataclass(frozen=True)
class Team:
    """`size` counts its players, and `right` their right answers."""

    size: int = 0
    distance: float = 0
    right: int = 0
    card: Card | None = None


@dataclass(frozen=True)
class Streak:
    seat: Seat
    team: int
    right: int


@dataclass(frozen=True)
class RaceState(Room):
    """`runners` has one for each seat. There are no `teams` until the race has started.

    `streaks` are the latest runs of right answers that are worth cheering.
    """

    deal: RaceDeal
    runners: tuple[Runner, ...]
    teams: tuple[Team, ...] = ()
    started_at: Instant | None = None
    draws: int = 0
    streaks: tuple[Streak, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.runners)

    @property
    def ends_at(self) -> Instant | None:
        return self._after_legs(LEGS)

    @property
    def deadline(self) -> Instant:
        """Of the next draw, or of the end."""
        return self._after_legs(self.draws + 1) or self.deal.dealt_at + IDLE_SECONDS

    @property
    def distances(self) -> list[int]:
        """As screens show them. Teams that look level are level."""
        return [round(team.distance) for team in self.teams]

    def has_won(self, team: int) -> bool:
        return self.is_over and 0 < max(self.distances) == self.distances[team]

    def with_new_seat(self) -> "RaceState":
        """One who comes late joins the smallest team."""
        teams = range(len(self.teams))
        team = min(teams, key=lambda it: self.teams[it].size, default=None)
        runner = Runner(first_turn(self.deal, self.seats), team)
        return replace(self, runners=(*self.runners, runner)).recounted()

    def with_removed(self, removed: frozenset[Seat]) -> "RaceState":
        streaks = tuple(each for each in self.streaks if each.seat not in removed)
        return replace(self, removed=removed, streaks=streaks).recounted()

    def recounted(self) -> "RaceState":
        runners = enumerate(self.runners if self.teams else ())
        sizes = Counter(runner.team for seat, runner in runners if self.plays(seat))
        teams = tuple(replace(team, size=sizes[at]) for at, team in enumerate(self.teams))
        return replace(self, teams=teams)

    def _after_legs(self, legs: int) -> Instant | None:
        if self.started_at is None:
            return None
        return self.started_at + 60 * self.deal.options.minutes * legs / LEGS


@dataclass(frozen=True)
class Started:
    """`members` has the team of each seat but the host's."""

    at: Instant
    teams: int
    members: tuple[int, ...]
    type: Literal["started"] = "started"

    def apply(self, state: RaceState) -> RaceState:
        placed = zip(state.runners, (None, *self.members), strict=True)
        runners = tuple(replace(runner, team=team) for runner, team in placed)
        teams = (Team(),) * self.teams
        return replace(state, runners=runners, teams=teams, started_at=self.at).recounted()


@dataclass(frozen=True)
class Ran:
    """An answer, the `distance` that it moved its team, and the question that follows."""

    seat: Seat
    given: Given
    distance: float
    turn: Turn
    paused_until: Instant | None = None
    type: Literal["ran"] = "ran"

    def apply(self, state: RaceState) -> RaceState:
        runners, teams, streaks = list(state.runners), list(state.teams), state.streaks
        runner = runners[self.seat].after(
            self.given, self.turn, self.paused_until, len(state.deal.asked)
        )
        runners[self.seat], at = runner, runner.team or 0
        size, right = teams[at].size, teams[at].right + self.given.is_right
        teams[at] = Team(size, teams[at].distance + self.distance, right, teams[at].card)
        if runner.streak and runner.streak % _STREAK == 0:
            others = (each for each in streaks if each.seat != self.seat)
            streaks = (*others, Streak(self.seat, at, runner.streak))[-_STREAKS_KEPT:]
        return replace(state, runners=tuple(runners), teams=tuple(teams), streaks=streaks)


@dataclass(frozen=True)
class CardsDrawn:
    """Each team's card, and its distance once the cards have done their work."""

    cards: tuple[Card | None, ...]
    distances: tuple[float, ...]
    type: Literal["drawn"] = "drawn"

    def apply(self, state: RaceState) -> RaceState:
        drawn = zip(state.teams, self.cards, self.distances, strict=True)
        teams = tuple(replace(team, card=card, distance=far) for team, card, far in drawn)
        return replace(state, teams=teams, draws=state.draws + 1)


@dataclass(frozen=True)
class RacePaused:
    seconds: float
    type: Literal["paused"] = "paused"

    def apply(self, state: RaceState) -> RaceState:
        return replace(state, started_at=(state.started_at or 0) + self.seconds)


RaceEvent = RoomEvent | Started | Ran | CardsDrawn | RacePaused

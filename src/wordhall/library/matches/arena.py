"""A round robin of bots."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import combinations, takewhile, zip_longest
from random import Random
from typing import NamedTuple

from wordhall.errors import BadInput
from wordhall.library.matches.pairing import Pairing, Terms, check_size
from wordhall.library.matches.players import Entrant, player_for, try_out
from wordhall.library.matches.result import GameResult
from wordhall.library.matches.workers import Task, play_all, tasks_of
from wordhall.tournaments.elo import Deal, is_clear, ratings

MOST_BOTS = 32


class Standing(NamedTuple):
    bot: str
    elo: float
    elo_error: float
    games: int
    points: float
    forfeits: int


@dataclass
class Meeting:
    """What two bots' games have shown so far. `points` are the first one's."""

    bots: tuple[int, int]
    deals: Counter[Deal] = field(default_factory=Counter)
    is_clear: bool = False

    @property
    def games(self) -> int:
        return sum(deal.games * count for deal, count in self.deals.items())

    @property
    def points(self) -> float:
        return sum(deal.points * count for deal, count in self.deals.items())


class Arena:
    """Each pair plays up to `games`, and with `stops_early` no more once the stronger is clear."""

    def __init__(
        self,
        bots: Sequence[Entrant],
        terms: Terms,
        games: int,
        seed: int,
        move_seconds: float,
        stops_early: bool = True,
    ) -> None:
        if not 2 <= len(bots) <= MOST_BOTS:
            raise BadInput(f"An arena has 2 to {MOST_BOTS} bots, not {len(bots)}.")
        check_size(games, move_seconds)
        self._games, self._stops_early, dealing = games, stops_early, Random(seed)
        players = [player_for(bot, terms.game, terms.word_store, move_seconds) for bot in bots]
        for player in players:  # One that cannot play fails now, and not in its first game.
            try_out(player)
        self.names = _told_apart([player.name for player in players])
        self._forfeits = Counter[int]()
        self.meetings = [Meeting(pair) for pair in combinations(range(len(bots)), 2)]
        # Each pair has deals of its own, as the ratings' errors take them to be independent.
        self._pairings = [
            Pairing(terms, [players[bot] for bot in meeting.bots], dealing.getrandbits(64))
            for meeting in self.meetings
        ]

    def play(self, workers: int) -> Generator[tuple[Meeting, list[GameResult]], None, None]:
        """Each deal's games, once they are counted. The seed settles them, whatever the workers."""
        with closing(play_all(self._pairings, self._tasks(), workers)) as played:
            for task, results in played:
                meeting = self.meetings[task.pairing]
                for first in range(0, len(results), 2):
                    if self._is_over(meeting):
                        break
                    games = results[first : first + 2]
                    meeting.deals[Deal(sum(game.points(0) for game in games), len(games))] += 1
                    meeting.is_clear = is_clear(meeting.deals)
                    self._forfeits.update(meeting.bots[it.won[0]] for it in games if it.forfeit)
                    yield meeting, games
                if all(map(self._is_over, self.meetings)):
                    return

    def games_to_come(self) -> int:
        """At most."""
        return sum(self._games - each.games for each in self.meetings if not self._is_over(each))

    def standings(self) -> list[Standing]:
        """Best first, from the deals that have been played to the end."""
        games, points = [0 for _ in self.names], [0.0 for _ in self.names]
        for meeting in self.meetings:
            shares = meeting.points, meeting.games - meeting.points
            for bot, share in zip(meeting.bots, shares, strict=True):
                games[bot] += meeting.games
                points[bot] += share
        rated = ratings(len(self.names), {each.bots: each.deals for each in self.meetings})
        # Adding zero turns -0.0 into 0.0.
        elos = [(round(elo.rating, 1) + 0, round(elo.error, 1)) for elo in rated]
        standings = [
            Standing(name, *elos[bot], games[bot], points[bot], self._forfeits[bot])
            for bot, name in enumerate(self.names)
        ]
        return sorted(standings, key=lambda standing: -standing.elo)

    def _is_over(self, meeting: Meeting) -> bool:
        return (self._stops_early and meeting.is_clear) or meeting.games == self._games

    def _tasks(self) -> Iterator[Task]:
        """The pairs take turns, so that an arena which is cut short has heard from all."""
        each_pairs = (
            takewhile(
                lambda task: not self._is_over(self.meetings[task.pairing]),
                tasks_of(at, self._games, max(pairing.batch, 2)),
            )
            for at, pairing in enumerate(self._pairings)
        )
        return (task for tasks in zip_longest(*each_pairs) for task in tasks if task)


def _told_apart(names: list[str]) -> list[str]:
    return [
        f"{name} ({before + 1})" if (before := names[:at].count(name)) else name
        for at, name in enumerate(names)
    ]

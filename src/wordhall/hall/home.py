"""What waits for a player. Its cost does not grow with their history."""

from dataclasses import dataclass
from itertools import chain

from wordhall.games.context import Instant
from wordhall.games.interface import Waiting
from wordhall.hall.classes.classes import Classes, ListedClass
from wordhall.hall.classes.homework import Assignments, Homework
from wordhall.hall.learning.progress import DeckCounts, StudyProgress
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position, snapshot
from wordhall.store.history import GameFilter, HistoryStore
from wordhall.store.players import Player

_OF_EACH = 20


@dataclass(frozen=True)
class OpenGame:
    """`others` are named as their seats are, and null for a seat that nobody has taken.

    `bots` has an entry for each of them: the bot that it is, or null.
    `sketch` is rows for a small picture: "#" is a piece, "*" a new one, and "." none.
    """

    id: str
    kind: str
    your_turn: bool
    others: list[str | None]
    bots: list[str | None]
    deadline: Instant | None
    changed_at: Instant
    sketch: list[str]


@dataclass(frozen=True)
class Home:
    """`games` are the most pressing first. A rematch is among the `challenges`.

    `classes` are those that the player teaches, and has not archived.
    """

    games: list[OpenGame]
    study: list[DeckCounts]
    streak: int
    homework: list[Homework]
    challenges: list[OpenGame]
    classes: list[ListedClass]


class Homes:
    def __init__(
        self,
        history: HistoryStore,
        logs: GameLogs,
        study: StudyProgress,
        homework: Assignments,
        classes: Classes,
    ) -> None:
        self._history, self._logs, self._study, self._homework = history, logs, study, homework
        self._classes = classes

    def of(self, player: Player) -> Home:
        wanted = (
            GameFilter(player.id, challenged=True),
            GameFilter(player.id, to_move=True, with_others=True),
            GameFilter(player.id, outcome="playing", with_others=True),
            GameFilter(player.id, outcome="playing"),
        )
        pages = [[it.id for it in self._history.page(each, None, _OF_EACH)] for each in wanted]
        challenged, ids = pages[0], dict.fromkeys(chain(*pages))
        found = [it for it in self._logs.latest_all(list(ids)) if isinstance(it, Position)]
        in_play = [each for each in found if not each.over]
        games = [_shown(each, player) for each in in_play if not each.reserved_for(player)]
        challenges = [_shown(each, player) for each in in_play if each.row.header.id in challenged]
        homework = [each for each in self._homework.of_pupil(player) if not each.done]
        taught = [it for it in self._classes.listing(player) if it.role == "teacher"]
        return Home(
            games=sorted(games, key=_urgency),
            study=self._study.all_counts(player),
            streak=self._study.streak(player),
            homework=homework[:_OF_EACH],
            challenges=challenges,
            classes=[each for each in taught if not each.archived][:_OF_EACH],
        )


def _shown(position: Position, player: Player) -> OpenGame:
    seats, status = () if position.is_crowd else snapshot(position, player).seats, position.status
    return OpenGame(
        id=position.row.header.id,
        kind=position.game.kind,
        your_turn=any(seat in position.turn for seat in position.seats_of(player)),
        others=[seat.name for seat in seats if not seat.yours],
        bots=[seat.bot for seat in seats if not seat.yours],
        deadline=status.deadline if isinstance(status, Waiting) and not position.is_crowd else None,
        changed_at=position.at,
        sketch=list(position.game.sketch(position.state)),
    )


def _urgency(game: OpenGame) -> tuple[bool, bool, float, float]:
    """Others who wait for the player, by deadline; then those waited for; then games alone."""
    return not game.others, not game.your_turn, game.deadline or float("inf"), -game.changed_at

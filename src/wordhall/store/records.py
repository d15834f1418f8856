"""The rows of a stored game. Options, deals and events are JSON that the store never reads."""

from dataclasses import dataclass
from typing import NamedTuple

from wordhall.games.interface import Finished, Waiting


@dataclass(frozen=True)
class Header:
    """What never changes about a game."""

    id: str
    kind: str
    options: str
    deal: str
    created_at: float
    replay_of: str | None = None
    invitation: str | None = None
    practice: bool = False
    shared_deal: str | None = None
    attempt_by: str | None = None


@dataclass(frozen=True)
class SeatRecord:
    """A player's seat, a bot's, or an empty one."""

    player_id: str | None = None
    name: str | None = None
    bot: str | None = None

    @property
    def is_empty(self) -> bool:
        return self.player_id is None and self.bot is None


@dataclass(frozen=True)
class Standing:
    """What the store keeps of a game's state: how it ended, or what it waits for."""

    status: Waiting | Finished
    due_at: float | None = None
    turn: int | None = None


@dataclass(frozen=True)
class GameRecord:
    """`notices` counts the changes that make no version: to seats, names and the rematch."""

    number: int
    header: Header
    version: int
    seats: tuple[SeatRecord, ...]
    rematch: str | None = None
    notices: int = 0


@dataclass(frozen=True)
class Commit:
    """The events that one move caused, and what tells a repeat of its request."""

    version: int
    at: float
    events: str
    request_key: str | None = None
    request_hash: str | None = None


class Addition(NamedTuple):
    """A game as it was found, its next commit, and how that leaves the game."""

    record: GameRecord
    commit: Commit
    standing: Standing

"""A player's past games."""

from dataclasses import dataclass

from wordhall.errors import BadInput
from wordhall.hall.ids import is_id
from wordhall.hall.refusals import Forbidden
from wordhall.store.games import GameStore
from wordhall.store.players import Player
from wordhall.store.records import GameSummary


@dataclass(frozen=True)
class HistoryPage:
    """Games, newest first. Pass `next` as the cursor to get the following page."""

    games: list[GameSummary]
    next: str | None


class History:
    def __init__(self, store: GameStore) -> None:
        self._store = store

    def page(
        self, caller: Player, player_id: str | None, cursor: str | None, size: int
    ) -> HistoryPage:
        if player_id not in (None, caller.id):
            raise Forbidden("You can list only your own games.")
        if cursor is not None and not is_id(cursor):
            raise BadInput("The cursor is not one that this site gave.")
        games = self._store.history(caller.id, cursor, size + 1)
        return HistoryPage(games[:size], games[size - 1].id if len(games) > size else None)

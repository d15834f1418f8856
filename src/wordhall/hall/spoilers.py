"""Keeping a shared deal's games from those who have yet to finish that deal."""

from wordhall.hall.position import Position
from wordhall.hall.refusals import Forbidden
from wordhall.store.players import Player
from wordhall.store.shared_deals import SharedDealStore


class Spoilers:
    def __init__(self, store: SharedDealStore) -> None:
        self._store = store

    def check_may_see(self, position: Position, player: Player | None) -> None:
        if not (position.seats_of(player) or (player and player.admin)):
            self._require_finished(position, player)

    def check_may_repeat(self, position: Position, player: Player) -> None:
        if position.seats_of(player) or not player.admin:
            self._require_finished(position, player)

    def _require_finished(self, position: Position, player: Player | None) -> None:
        deal_id = position.record.header.shared_deal
        if deal_id is None:
            return
        attempts = self._store.attempts(deal_id, player.id) if player else []
        if not any(attempt.result for attempt in attempts):
            message = "This game is from a shared deal. Finish that deal yourself first."
            raise Forbidden(message, code="deal_unfinished")

"""Keeping a shared deal's games from those who have yet to finish that deal."""

from wordhall.hall.position import Position
from wordhall.hall.refusals import Forbidden
from wordhall.store.players import Player
from wordhall.store.shared_deals import SharedDealStore


class Spoilers:
    def __init__(self, store: SharedDealStore) -> None:
        self._store = store

    def check_may_see(self, position: Position, player: Player | None) -> None:
        """Administrators may look, except while their own attempt is in play."""
        if position.seats_of(player) or (deal_id := position.record.header.shared_deal) is None:
            return
        if not (player and player.admin and not self._store.attempts(deal_id, player.id)):
            self.check_finished(position, player)

    def check_finished(self, position: Position, player: Player | None) -> None:
        deal_id = position.record.header.shared_deal
        if deal_id is None:
            return
        attempts = self._store.attempts(deal_id, player.id) if player else []
        if not any(attempt.result for attempt in attempts):
            message = "This game is from a shared deal. Finish that deal yourself first."
            raise Forbidden(message, code="deal_unfinished")

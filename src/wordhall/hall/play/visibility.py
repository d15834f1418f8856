"""Who may see a game. Showing, streaming, replaying, reviewing and exporting it all ask here.

Anyone who has a game's id may, except that a shared deal's games would spoil that deal.
"""

from asyncio import to_thread

from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import Forbidden
from wordhall.store.players import Player
from wordhall.store.shared_deals import SharedDealStore


class Visibility:
    def __init__(self, logs: GameLogs, deals: SharedDealStore) -> None:
        self._logs, self._deals = logs, deals

    def game(self, game_id: str, player: Player | None) -> Position:
        position = self._logs.latest(game_id)
        self._check(_spoiled_deal(position, player), player, admin_may=True)
        return position

    async def game_in_group(self, game_id: str, player: Player | None) -> Position:
        position = await self._logs.latest_in_group(game_id)
        if deal_id := _spoiled_deal(position, player):
            await to_thread(self._check, deal_id, player, admin_may=True)
        return position

    def check_may_practise(self, position: Position, player: Player) -> None:
        self._check(position.row.header.shared_deal, player, admin_may=False)

    def may_see_results(self, deal_id: str, player: Player | None, admin_may: bool = True) -> bool:
        """Those who have finished the deal may, and administrators who have not begun it."""
        attempts = self._deals.attempts(deal_id, [player.id]) if player else []
        return bool(attempts[0].result if attempts else admin_may and player and player.admin)

    def _check(self, deal_id: str | None, player: Player | None, *, admin_may: bool) -> None:
        if deal_id is not None and not self.may_see_results(deal_id, player, admin_may):
            message = "This game is from a shared deal. Finish that deal yourself first."
            raise Forbidden(message, code="deal_unfinished")


def _spoiled_deal(position: Position, player: Player | None) -> str | None:
    return None if position.seats_of(player) else position.row.header.shared_deal

"""Who may see a game. Showing, streaming, replaying, reviewing and exporting it all ask here.

Anyone who has a game's id may, except that a shared deal's games would spoil that deal, and a
pupil's homework would show its answers and their marks.
"""

from asyncio import to_thread

from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import Forbidden
from wordhall.store.classes.assignments import AssignmentStore
from wordhall.store.players import Player
from wordhall.store.shared_deals import SharedDealStore


class Visibility:
    def __init__(
        self, logs: GameLogs, deals: SharedDealStore, assignments: AssignmentStore
    ) -> None:
        self._logs, self._deals, self._assignments = logs, deals, assignments

    def game(self, game_id: str, player: Player | None) -> Position:
        position = self._logs.latest(game_id)
        if _is_guarded(position, player):
            self._check(position, player, admin_may=True)
        return position

    async def game_in_group(self, game_id: str, player: Player | None) -> Position:
        position = await self._logs.latest_in_group(game_id)
        if _is_guarded(position, player):
            await to_thread(self._check, position, player, admin_may=True)
        return position

    def check_may_practise(self, position: Position, player: Player) -> None:
        self._check(position, player, admin_may=False)

    def may_see_results(self, deal_id: str, player: Player | None, admin_may: bool = True) -> bool:
        """Those who have finished the deal may, and administrators who have not begun it."""
        attempts = self._deals.attempts(deal_id, [player.id]) if player else []
        return bool(attempts[0].result if attempts else admin_may and player and player.admin)

    def _check(self, position: Position, player: Player | None, *, admin_may: bool) -> None:
        deal_id, assignment_id = position.row.header.shared_deal, position.row.header.assignment
        if deal_id and not self.may_see_results(deal_id, player, admin_may):
            message = "This game is from a shared deal. Finish that deal yourself first."
            raise Forbidden(message, code="deal_unfinished")
        if assignment_id and not (
            position.seats_of(player) or self._oversees(player, assignment_id)
        ):
            raise Forbidden("Homework is seen only by its pupil and their teachers.")

    def _oversees(self, player: Player | None, assignment_id: str) -> bool:
        return player is not None and (
            player.admin or self._assignments.is_taught_by(assignment_id, player.id)
        )


def _is_guarded(position: Position, player: Player | None) -> bool:
    header = position.row.header
    return bool(header.shared_deal or header.assignment) and not position.seats_of(player)

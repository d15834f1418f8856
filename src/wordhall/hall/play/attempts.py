"""Beginning players' games of shared deals. A class that comes at once is stored together."""

from collections.abc import Callable
from dataclasses import dataclass

from wordhall.games.context import Instant
from wordhall.hall.ids import is_id
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.people import People
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import Conflict, Forbidden, NotFound, not_classmates
from wordhall.store.game_rows import SeatRow
from wordhall.store.players import Player
from wordhall.store.shared_deals import SharedDealStore

# A batch fails whole when another process begins one of its games first.
_TRIES = 3


@dataclass(frozen=True)
class Entry:
    """It is `again` where they have played the deal before as someone else, and does not rank."""

    deal_id: str
    player: Player
    name: str | None = None
    again: bool = False


class Attempts:
    def __init__(
        self, store: SharedDealStore, people: People, logs: GameLogs, now: Callable[[], Instant]
    ) -> None:
        self._store, self._people, self._logs, self._now = store, people, logs, now

    def begin(self, entries: list[Entry]) -> list[Position | Exception]:
        """Each player's one game of their deal, begun now if they have none."""
        found: dict[Entry, str | Exception] = {}
        for deal_id in {each.deal_id for each in entries}:
            found |= self._games_of(deal_id, [each for each in entries if each.deal_id == deal_id])
        ids = [each for each in found.values() if isinstance(each, str)]
        positions = dict(zip(ids, self._logs.latest_all(ids), strict=True))
        return [positions[it] if isinstance(it := found[each], str) else it for each in entries]

    def _games_of(self, deal_id: str, entries: list[Entry]) -> dict[Entry, str | Exception]:
        row = self._store.find(id=deal_id) if is_id(deal_id) else None
        if row is None:
            return dict.fromkeys(entries, NotFound("There is no such deal."))
        players = [each.player for each in entries]
        closed = Forbidden("This deal is for players with an account.", code="account_needed")
        refused = {it.id: closed for it in players if row.accounts_only and not it.account}
        if row.maker_id:
            refused |= dict.fromkeys(
                self._people.kept_from(row.maker_id, players), not_classmates()
            )
        let_in = {it.player.id: it for it in entries if it.player.id not in refused}
        for _ in range(_TRIES):
            games = {it.player_id: it.game_id for it in self._store.attempts(deal_id, list(let_in))}
            if not (new := [each for key, each in let_in.items() if key not in games]):
                break
            seats = [(SeatRow(each.player.id, alias=each.name), each.again) for each in new]
            self._logs.create_attempts(row, seats, self._now())
        failed = Conflict("The game could not be begun. Try again.")
        return {it: refused.get(it.player.id) or games.get(it.player.id, failed) for it in entries}

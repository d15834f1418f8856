"""Which seats of a live game are whose, in each of its host's classes."""

from collections import defaultdict

from wordhall.games.interface import Seat
from wordhall.refusals import Forbidden
from wordhall.site.classes.queries.attempts import classes_in_game
from wordhall.site.classes.queries.guests import named_guests
from wordhall.site.classes.queries.members import pupils_of
from wordhall.site.common import Player, Tx, digest
from wordhall.site.play.logs import latest
from wordhall.site.play.position import Position

Pupil = tuple[str, str]
"""A class's id, and the player's."""


class Presence:
    def __init__(self, tx: Tx, position: Position) -> None:
        row, seated = position.row, position.row.seats.by_player
        # One who has left the class since may have answers that are still to be recorded.
        self.pupils = pupils_of(tx, row.seats[0].player_id or "", since=row.header.created_at)
        # A report that has begun is finished, though the host may have left its class meanwhile.
        begun = classes_in_game(tx, position.id, [*filter(None, seated)])
        self.named: dict[Seat, Pupil] = {
            it.seat: (it.class_id, it.player_id) for it in named_guests(tx, row.number)
        }
        own = {
            (it.class_id, it.player_id): seated.get(it.player_id) for it in (*self.pupils, *begun)
        }
        # A guest who was named may have joined a class since, and their seat counts once.
        self._own = {
            key: held[0] for key, held in own.items() if held and held[0] not in self.named
        }
        self.guests = sorted({*range(1, len(row.seats))} - {*self._own.values()})

    def seats(self) -> dict[str, dict[str, list[Seat]]]:
        """By class and pupil: their own, and any in which they came as a guest."""
        found: dict[str, dict[str, list[Seat]]] = defaultdict(dict)
        as_guests = ((pupil, seat) for seat, pupil in self.named.items())
        for (class_id, pupil_id), seat in (*self._own.items(), *as_guests):
            found[class_id].setdefault(pupil_id, []).append(seat)
        return found


def hosted(tx: Tx, host: Player, game_id: str) -> Position:
    position = latest(tx, game_id)
    if not (position.is_crowd and position.seat_of(host) == 0):
        raise Forbidden("Only the host can do that.")
    return position


def report_id(game_id: str, class_id: str) -> str:
    return digest(f"{game_id} {class_id}")[: len(game_id)]

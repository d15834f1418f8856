"""Saying which pupil a guest in a live game is."""

from wordhall.errors import BadInput
from wordhall.games.interface import Seat
from wordhall.refusals import NotFound
from wordhall.site.classes.marks.games import record_live
from wordhall.site.classes.presence import Presence, Pupil, hosted, report_id
from wordhall.site.classes.queries.answers import remove_attempt
from wordhall.site.classes.queries.guests import keep_guest
from wordhall.site.classes.queries.members import memberships
from wordhall.site.common import Player, Tx
from wordhall.site.play.logs import latest
from wordhall.site.play.queries.games import lock_games


def name_guest(tx: Tx, host: Player, game_id: str, seat: Seat, pupil: Pupil | None) -> None:
    """Their answers count as that pupil's, or as nobody's. They stay a guest."""
    lock_games(tx, [number := hosted(tx, host, game_id).row.number])
    presence = Presence(tx, position := latest(tx, game_id))
    if seat not in presence.guests:
        raise BadInput("No guest has that seat.", field="seat")
    changed = {*filter(None, (presence.named.get(seat), pupil))}
    teaching = {row.id for row, member in memberships(tx, host.id) if member.role == "teacher"}
    is_known = pupil is None or pupil in {(it.class_id, it.player_id) for it in presence.pupils}
    if not (is_known and all(class_id in teaching for class_id, _ in changed)):
        raise NotFound("The class has no such pupil.")
    keep_guest(tx, number, seat, pupil)
    # Their marks are made again from the game's log, which has them all.
    for class_id, pupil_id in changed:
        remove_attempt(tx, report_id(game_id, class_id), pupil_id)
    record_live(tx, position, only=changed)

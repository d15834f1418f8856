"""Who of a class has come to a live game, and saying which pupil a guest is."""

from collections import defaultdict
from dataclasses import dataclass

from wordhall.errors import BadInput
from wordhall.games.interface import Seat
from wordhall.refusals import Forbidden, NotFound
from wordhall.site.classes.marks.games import record_game, report_id
from wordhall.site.classes.queries.answers import remove_attempt
from wordhall.site.classes.queries.assignments import taught_by
from wordhall.site.classes.queries.guests import keep_guest, named_guests
from wordhall.site.classes.queries.members import memberships, pupils_of
from wordhall.site.common import Player, Tx
from wordhall.site.common.players import name_order
from wordhall.site.play.logs import latest
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import lock_games


@dataclass(frozen=True)
class Attendee:
    """A pupil with no `seats` is missing."""

    id: str
    name: str
    seats: list[Seat]


@dataclass(frozen=True)
class ClassAttendance:
    """`report` is the id of the game's report in this class, once it has one."""

    id: str
    title: str
    pupils: list[Attendee]
    report: str | None


@dataclass(frozen=True)
class Attendance:
    """Each open class of the host's. The seats of `guests` are held by no pupil of any."""

    classes: list[ClassAttendance]
    guests: list[Seat]


def attendance(tx: Tx, host: Player, game_id: str) -> Attendance:
    position, pupils = _hosted(tx, host, game_id), pupils_of(tx, host.id)
    as_guest, by_class = defaultdict(list), defaultdict(list)
    for seat, class_id, pupil_id in named_guests(tx, position.row.number):
        as_guest[class_id, pupil_id].append(seat)
    for class_id, pupil_id, name in sorted(pupils, key=lambda it: name_order(it.name)):
        seats = [*position.row.seats.by_player.get(pupil_id, ()), *as_guest[class_id, pupil_id]]
        by_class[class_id].append(Attendee(pupil_id, name, seats))
    classes = []
    for row, _ in memberships(tx, host.id):
        if row.id in by_class:
            report = taught_by(tx, host.id, report_id(game_id, row.id))
            its = by_class[row.id], report.id if report else None
            classes.append(ClassAttendance(row.id, row.title, *its))
    return Attendance(classes, _guests(position, {each.player_id for each in pupils}))


def name_guest(
    tx: Tx, host: Player, game_id: str, seat: Seat, pupil: tuple[str, str] | None
) -> None:
    """Their answers count as those of a `pupil`, by class and id, or of none. They stay a guest."""
    lock_games(tx, [number := _hosted(tx, host, game_id).row.number])
    position = latest(tx, game_id)
    pupils = {(each.class_id, each.player_id): each for each in pupils_of(tx, host.id)}
    before = [(it.class_id, it.player_id) for it in named_guests(tx, number) if it.seat == seat]
    if not (before or seat in _guests(position, {pupil_id for _, pupil_id in pupils})):
        raise BadInput("No guest has that seat.", field="seat")
    if not pupils.keys() >= (changed := {*before, *filter(None, [pupil])}):
        raise NotFound("The class has no such pupil.")
    keep_guest(tx, number, seat, pupils[pupil] if pupil else None)
    # Their marks are made again from the game's log, which has them all.
    for class_id, pupil_id in changed:
        remove_attempt(tx, report_id(game_id, class_id), pupil_id)
    record_game(tx, position)


def _hosted(tx: Tx, host: Player, game_id: str) -> Position:
    position = latest(tx, game_id)
    if not (position.is_crowd and position.seat_of(host) == 0):
        raise Forbidden("Only the host can do that.")
    return position


def _guests(position: Position, pupil_ids: set[str]) -> list[Seat]:
    seats = enumerate(position.row.seats)
    return [seat for seat, it in seats if seat and it.player_id not in pupil_ids]

"""Who of a host's classes has come to their live game."""

from collections import defaultdict
from dataclasses import dataclass

from wordhall.games.interface import Seat
from wordhall.site.classes.presence import Presence, hosted, report_id
from wordhall.site.classes.queries.assignments import taught_by
from wordhall.site.classes.queries.members import memberships
from wordhall.site.common import Player, Tx
from wordhall.site.common.players import name_order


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
    presence, by_class = Presence(tx, hosted(tx, host, game_id)), defaultdict(list)
    seats, classes = presence.seats(), []
    for it in sorted(presence.pupils, key=lambda each: name_order(each.name)):
        if (held := seats[it.class_id].get(it.player_id, [])) or it.role == "pupil":
            by_class[it.class_id].append(Attendee(it.player_id, it.name, held))
    for row, _ in memberships(tx, host.id):
        if row.id in by_class:
            report = taught_by(tx, host.id, report_id(game_id, row.id))
            its = by_class[row.id], report.id if report else None
            classes.append(ClassAttendance(row.id, row.title, *its))
    return Attendance(classes, presence.guests)

"""Reading and writing a game's messages, which only its players see."""

from dataclasses import dataclass

from wordhall.errors import BadInput
from wordhall.refusals import Conflict, Forbidden
from wordhall.site.chat import queries
from wordhall.site.common import Player, Tx
from wordhall.site.common.titles import one_line
from wordhall.site.groups import hooks
from wordhall.site.play.access import may_write_to, own_seat
from wordhall.site.play.logs import latest
from wordhall.site.play.position import Position
from wordhall.site.play.queries.people import is_blocked

_LONGEST_MESSAGE, _MOST_FROM_EACH = 500, 300


@dataclass(frozen=True)
class ChatLine:
    seat: int
    at: float
    text: str


@dataclass(frozen=True)
class Chat:
    """Oldest first, without those of anyone whom the caller has blocked."""

    may_write: bool
    messages: list[ChatLine]


def read_chat(tx: Tx, player: Player, game_id: str) -> Chat:
    own_seat(position := latest(tx, game_id), player)
    lines, seats = queries.lines_in(tx, position.row.number), position.row.seats.by_player
    heard = {it for it in {line.player_id for line in lines} if not is_blocked(tx, it, player.id)}
    shown = [
        ChatLine(seats[it.player_id][0], it.at, it.text) for it in lines if it.player_id in heard
    ]
    return Chat(_may_write(tx, player, position), shown)


def write_message(tx: Tx, player: Player, game_id: str, text: str) -> None:
    own_seat(position := latest(tx, game_id), player)
    if not _may_write(tx, player, position):
        raise Forbidden(
            "Messages are for clubmates who are not pupils, and have not blocked each other.",
            code="no_messages",
        )
    if not 0 < len(text := one_line(text)) <= _LONGEST_MESSAGE:
        raise BadInput("A message has 1 to {most} characters.", field="text", most=_LONGEST_MESSAGE)
    lines = queries.lines_in(tx, position.row.number)
    if sum(it.player_id == player.id for it in lines) >= _MOST_FROM_EACH:
        raise Conflict("You can write {most} messages in a game.", most=_MOST_FROM_EACH)
    queries.add_line(tx, position.row.number, player.id, text)


def _may_write(tx: Tx, player: Player, position: Position) -> bool:
    """Everyone at the table reads it, so it must be right for each, and no seat may be open."""
    others = {it for it in position.row.seats.by_player if it} - {player.id}
    if position.is_crowd or position.has_empty_seat or not others:
        return False
    return others <= hooks.clubmates_of(tx, player.id).keys() and all(
        may_write_to(tx, player.id, it) and not is_blocked(tx, it, player.id) for it in others
    )

"""Who may see a game, and when; and who may play whom.

Anyone who has a game's id may see it, except that a shared deal's games would spoil that deal, and
an assignment's would show its answers and a pupil's marks.
"""

from collections.abc import Sequence

from wordhall.games.interface import Seat
from wordhall.refusals import Forbidden
from wordhall.site.accounts.queries import find_player, player_row
from wordhall.site.common import Player, Site, Tx
from wordhall.site.groups import hooks as group_hooks
from wordhall.site.play import hooks, logs, refusals
from wordhall.site.play.position import Position
from wordhall.site.play.queries.deals import deal_attempts
from wordhall.site.play.queries.people import is_blocked


def visible_game(tx: Tx, game_id: str, player: Player | None) -> Position:
    """Showing, streaming, replaying, reviewing and exporting a game all ask here."""
    if _is_guarded(position := logs.latest(tx, game_id), player):
        check_may_see(tx, position, player)
    return position


async def visible_game_now(site: Site, game_id: str, player: Player | None) -> Position:
    """The same, with one reading for all who ask at once."""
    if _is_guarded(position := await site.batch(logs.latest_all, game_id), player):
        await site.run_async(check_may_see, position, player)
    return position


def check_may_see(
    tx: Tx, position: Position, player: Player | None, admin_may: bool = True
) -> None:
    header = position.row.header
    if header.shared_deal and not may_see_results(tx, header.shared_deal, player, admin_may):
        raise Forbidden(
            "This game is from a shared deal. Finish that deal yourself first.",
            code="deal_unfinished",
        )
    if header.assignment and not position.seats_of(player):
        hooks.watching(tx, position, player)


def may_see_results(tx: Tx, deal_id: str, player: Player | None, admin_may: bool = True) -> bool:
    """Those who have finished the deal may, and administrators who have not begun it."""
    own = deal_attempts(tx, deal_id, [player.id]) if player else []
    return bool(own[0].result if own else admin_may and player and player.admin)


def check_over(position: Position, unless: bool = False) -> None:
    """For all that would give away a secret of a game in play."""
    if not (position.over or unless):
        raise Forbidden("That is possible once the game ends.", code="in_play")


def own_seat(position: Position, player: Player) -> Seat:
    if (seat := position.seat_of(player)) is None:
        raise refusals.no_seat()
    return seat


def classmates_of(tx: Tx, player_id: str) -> dict[str, str]:
    return {key: name for each in hooks.classmates(tx, player_id) for key, name in each.items()}


def kept_from(tx: Tx, other_id: str, asking: Sequence[Player]) -> set[str]:
    """The ids of those who may not play with someone, since one of the two has a login card."""
    other = find_player(tx, id=other_id)
    limited = {it.id for it in asking if it.has_card or (other and other.has_card)} - {other_id}
    return limited and limited - classmates_of(tx, other_id).keys()


def check_may_meet(tx: Tx, player: Player, other_id: str) -> None:
    if kept_from(tx, other_id, [player]):
        raise refusals.not_classmates()


def check_may_challenge(tx: Tx, by: Player, other_id: str) -> None:
    if find_player(tx, id=other_id) is None:
        raise Forbidden("They no longer play here.", code="player_gone")
    check_may_meet(tx, by, other_id)
    if is_blocked(tx, by.id, other_id):
        raise Forbidden("They are not taking challenges from you.", code="not_taking_challenges")


def is_pupil(tx: Tx, player_id: str) -> bool:
    """With a login card, or in a class with an account of their own."""
    row = player_row(tx, id=player_id)
    return bool(row and row.kind == "pupil") or any(group_hooks.is_pupil(tx, player_id))


def may_write_to(tx: Tx, writer_id: str, reader_id: str) -> bool:
    """In one's own words, as a message or a note."""
    is_for_adults = not (is_pupil(tx, writer_id) or is_pupil(tx, reader_id))
    return is_for_adults and not is_blocked(tx, writer_id, reader_id)


def _is_guarded(position: Position, player: Player | None) -> bool:
    header = position.row.header
    return bool(header.shared_deal or header.assignment) and not position.seats_of(player)

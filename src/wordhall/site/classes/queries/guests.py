"""The guests in live games who have been named as pupils."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from wordhall.db.bulk import insert_all
from wordhall.db.transaction import AnyRow
from wordhall.site.classes.tables import guest_seats
from wordhall.site.common import Tx


def named_guests(tx: Tx, game_number: int) -> Sequence[AnyRow]:
    """Each one's `seat`, and the `class_id` and `player_id` of the pupil that they are."""
    query = select(*guest_seats.c["seat", "class_id", "player_id"])
    return tx.rows(query.filter_by(game=game_number))


def keep_guest(tx: Tx, game_number: int, seat: int, pupil: tuple[str, str] | None) -> None:
    """A `pupil` is a class's id and a player's."""
    place = {"game": game_number, "seat": seat}
    tx.execute(delete(guest_seats).filter_by(**place))
    if pupil:
        named = {"class_id": pupil[0], "player_id": pupil[1]}
        insert_all(tx, guest_seats, [place | named])

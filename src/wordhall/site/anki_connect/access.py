"""A player's address, whose token is good for nothing but adding cards."""

from wordhall.refusals import Unauthenticated
from wordhall.site.accounts.access import GuestsClosed
from wordhall.site.accounts.queries import find_player
from wordhall.site.anki_connect import queries
from wordhall.site.common import Player, Tx, digest, new_token
from wordhall.site.settings.queries import current_settings


def issue_token(tx: Tx, player: Player) -> str:
    """It replaces any that the player had."""
    queries.keep_token(tx, player.id, digest(token := new_token()))
    return token


def holder_of(tx: Tx, token: str) -> Player:
    player_id = queries.token_holder(tx, digest(token))
    if not (player := find_player(tx, id=player_id) if player_id else None):
        raise Unauthenticated("This address no longer works. Make a new one on the Study page.")
    if player.kind == "guest" and not current_settings(tx).guest_play:
        raise GuestsClosed
    return player

"""Whom a token or a password stands for."""

from typing import NamedTuple

from wordhall.db.transaction import AnyRow
from wordhall.errors import BadInput
from wordhall.refusals import Forbidden, TooManyTries
from wordhall.site.accounts import passwords, queries
from wordhall.site.common import Player, Tx, digest, name_key
from wordhall.site.settings.queries import current_settings

# Wrong passwords count against a name, from one address and from all. An address alone is never
# limited, as a whole classroom may share it.
_MOST_TRIES = (8, 40)
_TRY_SECONDS = 300


class Identity(NamedTuple):
    """A token's holder, if it has one. A guest `may_play` only while guest play is open."""

    player: Player | None
    may_play: bool


class GuestsClosed(Forbidden):
    code = "guests_closed"

    def __init__(self) -> None:
        super().__init__("Guest play is closed here: sign in to play.")


def identify(tx: Tx, sent: list[str]) -> list[Identity]:
    hashes = list(map(digest, sent))
    holders = queries.token_holders(tx, hashes)
    is_open = any(it.kind == "guest" for it in holders.values()) and current_settings(tx).guest_play
    return [
        Identity(it, is_open or bool(it and it.kind != "guest")) for it in map(holders.get, hashes)
    ]


def try_password(tx: Tx, name: str, password: str, address: str) -> AnyRow | None:
    """The account, if it is right. That clears the wrong tries, whatever becomes of the action."""
    key = name_key(name)
    # Counted before it is checked, so that tries sent at once cannot pass the limit.
    if not tx.separately(queries.note_try, key, address, tx.now - _TRY_SECONDS, _MOST_TRIES):
        raise TooManyTries("Too many wrong passwords for this name. Wait five minutes.")
    account = queries.player_row(tx, name_key=key)
    if not passwords.is_password(password, account.password_hash if account else None):
        return None
    tx.afterwards(queries.forget_tries, key)
    return account


def confirm_password(tx: Tx, player: Player, password: str, address: str, field: str) -> None:
    if try_password(tx, player.name, password, address) is None:
        raise BadInput("That is not your password.", code="wrong_password", field=field)


def check_may_delete(player: Player) -> None:
    if player.has_card:
        raise Forbidden("This account is your school's. Ask your teacher.", code="has_card")

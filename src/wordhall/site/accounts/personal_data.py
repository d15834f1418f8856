"""Exporting and erasing all that a player owns, as each feature declares it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pydantic_core import to_json

from wordhall.db.ownership import erase_bulk
from wordhall.site.accounts import access, hooks, queries, views
from wordhall.site.common import Player, Tx
from wordhall.site.common.bin import account_losses
from wordhall.site.common.players import FORMER_NAME
from wordhall.site.consequences import FINAL, Consequences

_ERASED = {
    "kind": "former",
    "name": FORMER_NAME,
    "name_key": None,
    "password_hash": None,
    "admin": False,
}


def export_player(tx: Tx, player: Player) -> Iterator[bytes]:
    """As JSON."""
    yield b'{"player":' + to_json(views.Profile.of(player))
    for feature in tx.site.features:
        parts: dict[str, Iterable[object]] = {
            it.exported_as: it.rows_to_export(tx, player.id) for it in feature.owned if it.exported
        }
        parts |= {name: write(tx, player) for name, write in feature.exports.items()}
        for name, rows in parts.items():
            yield b",\n%s:[" % to_json(name)
            yield from (b"," * bool(count) + b"\n" + to_json(row) for count, row in enumerate(rows))
            yield b"]"
    yield b"}\n"


def account_deletion(tx: Tx, player: Player) -> Consequences:
    access.check_may_delete(player)
    return losses_of(tx, player)


def losses_of(tx: Tx, player: Player) -> Consequences:
    return Consequences.of([*chain(*account_losses(tx, player)), FINAL])


def delete_account(tx: Tx, player: Player, password: str, address: str) -> None:
    access.check_may_delete(player)
    if queries.has_password(tx, player.id):
        access.confirm_password(tx, player, password, address, "password")
    erase_account(tx, player)


def erase_account(tx: Tx, player: Player) -> None:
    """With their marks, which a login card's account leaves behind when it goes by itself."""
    hooks.deleting_account(tx, player)
    erase_players(tx, [player.id])


def erase_players(tx: Tx, ids: Sequence[str]) -> None:
    """What others use stays, without their names."""
    queries.change_players(tx, ids, **_ERASED)
    hooks.leaving(tx, ids)
    hooks.renamed(tx, ids)
    for owned in tx.site.owned:
        if not owned.is_large:
            owned.erase(tx, ids)
    tx.afterwards(_erase_bulk, ids)


def _erase_bulk(tx: Tx, ids: Sequence[str]) -> None:
    erase_bulk(tx, tx.site.owned, queries.former_players(tx, ids))

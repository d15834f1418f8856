"""Only those at the provider that the site has now count."""

from collections.abc import Collection

from sqlalchemy import delete, select, update

from wordhall.db.bulk import given, insert_new, is_given
from wordhall.db.transaction import AnyRow
from wordhall.site.accounts.tables import identities, players
from wordhall.site.common import Player, Tx


def holder_of(tx: Tx, subject: str) -> AnyRow | None:
    """The row of the player whose identity it is."""
    return tx.first(select(players).join(identities).filter_by(**_key(tx, subject)))


def school_names(tx: Tx, player_ids: Collection[str]) -> dict[str, str]:
    """By id, the provider's names for those who are linked to it."""
    if not (issuer := tx.site.options.issuer):
        return {}
    query = select(*identities.c["player_id", "name"]).where(is_given(identities.c.player_id))
    rows = tx.rows(query.filter_by(issuer=issuer), given(player_ids))
    return {row.player_id: row.name for row in rows}


def school_name(tx: Tx, player_id: str) -> str | None:
    return school_names(tx, [player_id]).get(player_id)


def name_for_class(tx: Tx, player: Player) -> str:
    return school_name(tx, player.id) or player.name


def add_identity(tx: Tx, subject: str, player_id: str, name: str) -> bool:
    """False if another request has just done so."""
    return insert_new(tx, identities, _key(tx, subject) | {"player_id": player_id, "name": name})


def rename_identity(tx: Tx, subject: str, name: str) -> None:
    tx.execute(update(identities).filter_by(**_key(tx, subject)).values(name=name))


def remove_identities(tx: Tx, player_ids: Collection[str]) -> None:
    """At any provider, since the site might go back to an earlier one."""
    tx.execute(delete(identities).where(identities.c.player_id.in_(player_ids)))


def _key(tx: Tx, subject: str) -> dict[str, str]:
    return {"issuer": tx.site.options.issuer, "subject": subject}

"""Identities at the site's provider, and sign-ons that are under way."""

from sqlalchemy import delete, exists, insert, or_, select, update

from wordhall.db.bulk import insert_new
from wordhall.db.transaction import AnyRow
from wordhall.site.accounts.tables import identities, players
from wordhall.site.common import Tx
from wordhall.site.sign_on.tables import sign_on_requests


def add_request(tx: Tx, request_hash: str, nonce: str, verifier: str, linking: str | None) -> None:
    row = {"hash": request_hash, "nonce": nonce, "verifier": verifier, "linking": linking}
    tx.execute(insert(sign_on_requests), row | {"created_at": tx.now})


def forget_requests(tx: Tx, before: float) -> None:
    tx.execute(delete(sign_on_requests).where(sign_on_requests.c.created_at < before))


def spend_request(tx: Tx, request_hash: str) -> AnyRow | None:
    query = delete(sign_on_requests).filter_by(hash=request_hash).returning(*sign_on_requests.c)
    return tx.execute(query).first()


def holder_of(tx: Tx, subject: str) -> AnyRow | None:
    """The row of the player whose identity it is."""
    query = (
        select(players).join(identities).filter_by(issuer=tx.site.options.issuer, subject=subject)
    )
    return tx.first(query)


def add_identity(tx: Tx, subject: str, player_id: str, name: str) -> bool:
    """False if another request has just done so."""
    row = {
        "issuer": tx.site.options.issuer,
        "subject": subject,
        "player_id": player_id,
        "name": name,
    }
    return insert_new(tx, identities, row)


def rename_identity(tx: Tx, subject: str, name: str) -> None:
    tx.execute(
        update(identities)
        .filter_by(issuer=tx.site.options.issuer, subject=subject)
        .values(name=name)
    )


def remove_identity(tx: Tx, player_id: str) -> None:
    tx.execute(delete(identities).filter_by(issuer=tx.site.options.issuer, player_id=player_id))


def has_been_used(tx: Tx, player_id: str) -> bool:
    """Whether they have a game, a class, words or cards."""
    held = (exists().where(each.owner == player_id) for each in tx.site.owned if each.used_since)
    return bool(tx.scalar(select(or_(*held))))

"""Sign-ons that are under way."""

from sqlalchemy import delete, insert

from wordhall.db.transaction import AnyRow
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

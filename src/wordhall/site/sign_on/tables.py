"""Sign-ons that are under way. Whom they prove a player to be is kept with the accounts."""

from sqlalchemy import Column, Double, Table, Text

from wordhall.db.tables import metadata

# `hash` is of a browser's cookie and the `state` that it took to the provider.
sign_on_requests = Table(
    "sign_on_requests",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("nonce", Text, nullable=False),
    Column("verifier", Text, nullable=False),
    Column("linking", Text),
    Column("created_at", Double, nullable=False, index=True),
)

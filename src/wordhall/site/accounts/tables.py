"""Players, and what they sign in with."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Table,
    Text,
    UniqueConstraint,
    exists,
    false,
)

from wordhall.db.ownership import Owned
from wordhall.db.tables import metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("kind", Text, nullable=False, server_default="guest"),
    # Only an account has these two.
    Column("name_key", Text, index=True, unique=True),
    Column("password_hash", Text),
    Column("admin", Boolean, nullable=False, server_default=false()),
    Column("disabled", Boolean, nullable=False, server_default=false()),
    # A pupil with a login card whose last class, or whose place in it, is in the bin.
    Column("suspended", Boolean, nullable=False, server_default=false()),
    # A program plays this account.
    Column("automatic", Boolean, nullable=False, server_default=false()),
)

# A token with no name is a sign-in's.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("name", Text),
)

setup_tokens = Table("setup_tokens", metadata, Column("hash", Text, primary_key=True))
password_tries = Table(
    "password_tries",
    metadata,
    Column("name_key", Text, nullable=False, index=True),
    Column("address", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# Who a player is at a school's provider, and the name that it last gave for them.
identities = Table(
    "identities",
    metadata,
    Column("issuer", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("name", Text, nullable=False),
    UniqueConstraint("player_id", "issuer", name="uq_identities_player"),
)


HAS_CREDENTIALS = players.c.kind.in_(("account", "pupil"))
CAN_RETURN = HAS_CREDENTIALS | exists().where(tokens.c.player_id == players.c.id)
"""Not someone who has been erased, nor a guest who has lost their token."""

OWNED = [
    Owned(tokens.c.player_id, tokens.c.hash, exported_as="api_tokens"),
    Owned(
        identities.c.player_id,
        identities.c.subject,
        exported_as="sign_on",
        exported=("issuer", "subject", "name"),
    ),
]

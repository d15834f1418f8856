"""The tables of clubs. Whatever has a `deleted_at` is in the bin."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    true,
)

from wordhall.db.deletion import part_of
from wordhall.db.ownership import Owned
from wordhall.db.tables import metadata
from wordhall.site.groups.tables import group_columns

clubs = Table("clubs", metadata, *group_columns(), Column("is_public", Boolean, nullable=False))

# One who is only a name has no player, and has a code by which it can be claimed.
club_members = Table(
    "club_members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", part_of("clubs.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("claim", Text, index=True, unique=True),
    Column("is_owner", Boolean, nullable=False),
    Column("deleted_at", Double),
    # False for a stranger who is still waiting.
    Column("was_admitted", Boolean, nullable=False),
    # When they joined. It outlasts their account's link to the name.
    Column("is_pupil", Boolean, nullable=False),
    UniqueConstraint("club_id", "player_id", name="uq_club_members_player"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", part_of("clubs.id"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # Whoever has it sees the tournament, and can enter a result that is missing.
    Column("key", Text, nullable=False),
    Column("system", Text, nullable=False),
    Column("cycles", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("on_site", Boolean, nullable=False),
    Column("is_rated", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("deleted_at", Double),
)

# `rating` is what they came with, or 0. `seed` settles the order of those who are level.
entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", part_of("tournaments.id"), primary_key=True),
    Column("member_id", part_of("club_members.id"), primary_key=True, index=True),
    Column("seed", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("division", Text, nullable=False),
    Column("status", Text, nullable=False),
)

# `ended_at` is when a result first came, and a correction leaves it.
pairings = Table(
    "pairings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tournament_id", part_of("tournaments.id"), nullable=False, index=True),
    Column("round", Integer, nullable=False),
    Column("board", Integer),
    Column("first_id", part_of("club_members.id"), nullable=False, index=True),
    Column("second_id", part_of("club_members.id"), index=True),
    Column("first_score", Integer),
    Column("second_score", Integer),
    Column("forfeit", Boolean, nullable=False),
    Column("game_id", Text),
    Column("ended_at", Double),
    Column("entered_by", Text),
)

OWNED = [
    Owned(
        club_members.c.player_id,
        club_members.c.id,
        exported_as="clubs",
        exported=("club_id", "role", "name"),
        used_since=lambda instant: true(),
        stays=true(),
        is_shared=True,
    )
]

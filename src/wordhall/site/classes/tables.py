"""The tables of classes."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Table, Text, true

from wordhall.db.deletion import part_of
from wordhall.db.message_column import MessageText
from wordhall.db.ownership import Owned
from wordhall.db.tables import metadata

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("archived", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("class_id", part_of("classes.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("role", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("untimed", Boolean, nullable=False),
    Column("login_hash", Text, unique=True),
    Column("joined_at", Double, nullable=False),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("class_id", part_of("classes.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    # Its terms, as JSON.
    Column("task", Text, nullable=False),
)

# A pupil's one game for an assignment. Words that are learned are in the tables of study.
attempts = Table(
    "attempts",
    metadata,
    Column("assignment", part_of("assignments.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("game_id", Text, nullable=False),
    Column("done_at", Double),
    Column("summary", MessageText),
    Column("marks", Text),
)

OWNED = [
    Owned(
        members.c.player_id,
        members.c.class_id,
        exported_as="classes",
        exported=("class_id", "role", "name"),
        used_since=lambda instant: true(),
    ),
    Owned(
        attempts.c.player_id,
        attempts.c.assignment,
        exported_as="homework",
        exported=("assignment", "game_id", "done_at", "summary", "marks"),
    ),
]

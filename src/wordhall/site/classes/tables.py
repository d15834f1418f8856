"""The tables of classes. Whatever has a `deleted_at` is in the bin."""

from functools import partial

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, false, true

from wordhall.db.deletion import part_of
from wordhall.db.message_column import MessageText
from wordhall.db.ownership import Owned
from wordhall.db.tables import RowNumber, metadata
from wordhall.site.groups.tables import group_columns

classes = Table(
    "classes",
    metadata,
    *group_columns(),
    Column("archived", Boolean, nullable=False),
    # The class that its pupils moved up to, which may since have been erased.
    Column("successor", Text),
)

members = Table(
    "members",
    metadata,
    Column("class_id", part_of("classes.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("role", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("untimed", Boolean, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("is_owner", Boolean, nullable=False, server_default=false()),
    # It stands while they ask to come back, so that their marks are still shown.
    Column("left_at", Double),
    Column("deleted_at", Double),
    # One on each line. A group is the pupils who have its title.
    Column("group_titles", Text, nullable=False, server_default=""),
)

login_cards = Table(
    "login_cards",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("class_id", part_of("classes.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    # Its terms, as JSON.
    Column("task", Text, nullable=False),
    Column("deck", Text, nullable=False, server_default="", index=True),
    # Counts the changes to its words and terms.
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("remarked_at", Double),
    # Counts the pupils who have deleted their accounts.
    Column("erased", Integer, nullable=False, server_default="0"),
    Column("deleted_at", Double),
)

# Its own copy of its words, as a deck's JSON.
assignment_words = Table(
    "assignment_words",
    metadata,
    Column("assignment", part_of("assignments.id"), primary_key=True),
    Column("words", Text, nullable=False),
)

# A pupil who has begun an assignment. `learned` counts the items that they have had right, and is
# null for a game whose answers an upgrade has yet to record. With several `tries` at a test,
# `game_id` is the latest's, `done_at` the first's, and `learned` the best's.
attempts = Table(
    "attempts",
    metadata,
    Column("assignment", part_of("assignments.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("game_id", Text),
    Column("done_at", Double),
    Column("summary", MessageText),
    Column("learned", Integer),
    Column("out_of", Integer),
    Column("tries", Integer, nullable=False, server_default="1"),
    Column("first_score", Integer),
    # When a later try earned the last of its marks, if it is the best.
    Column("bettered_at", Double),
)

# Each is written once, when it is given. `remarked` is a later verdict that stands in its place.
homework_answers = Table(
    "homework_answers",
    metadata,
    Column("number", RowNumber, primary_key=True),
    Column("assignment", part_of("assignments.id"), nullable=False),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("item_id", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("prompt", Text, nullable=False),
    Column("expected", Text, nullable=False),
    Column("given", Text, nullable=False),
    Column("side", Text),
    Column("remarked", Text),
    Column("try_number", Integer, nullable=False, server_default="1"),
    Index("ix_homework_answers_item", "assignment", "player_id", "item_id"),
)

# A seat in a live game whose answers its host has said are a pupil's.
guest_seats = Table(
    "guest_seats",
    metadata,
    Column("game", RowNumber, part_of("games.number"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("class_id", part_of("classes.id"), nullable=False, index=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
)

# They outlast a login card's account. `actions/removal.py` erases those of a player who asks.
_of_the_class = partial(Owned, stays=true(), is_shared=True)

OWNED = [
    _of_the_class(
        members.c.player_id,
        members.c.class_id,
        exported_as="classes",
        exported=("class_id", "role", "name"),
        used_since=lambda instant: true(),
    ),
    _of_the_class(
        attempts.c.player_id,
        attempts.c.assignment,
        exported_as="homework",
        exported=("assignment", "game_id", "done_at", "summary"),
    ),
    _of_the_class(
        homework_answers.c.player_id,
        homework_answers.c.number,
        exported_as="homework_answers",
        exported=(
            "assignment",
            "item_id",
            "at",
            "prompt",
            "expected",
            "given",
            "verdict",
            "remarked",
            "try_number",
        ),
    ),
    Owned(
        guest_seats.c.player_id,
        guest_seats.c.game,
        exported_as="played_as_guest",
        exported=("class_id", "seat"),
    ),
    Owned(
        login_cards.c.player_id,
        login_cards.c.player_id,
        exported_as="login_cards",
        exported=("player_id",),
    ),
]

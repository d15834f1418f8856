"""The tables of games."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

from wordhall.db.deletion import part_of
from wordhall.db.message_column import MessageText
from wordhall.db.tables import RowNumber, metadata

_IN_PLAY = text("outcome IS NULL")
_HAS_KEY = text("request_key IS NOT NULL")
_IS_DUE = text("due_at IS NOT NULL")
games = Table(
    "games",
    metadata,
    Column("number", RowNumber, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("deal", Text, nullable=False),
    Column("replay_of", Text),
    Column("created_at", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("invitation", Text),
    Column("rematch", Text),
    # Counts the changes that watchers must hear of but that make no version.
    Column("notices", Integer, nullable=False, server_default="0"),
    # When a bot's turn or a deadline falls due.
    Column("due_at", Double),
    Column("practice", Boolean, nullable=False, server_default=false()),
    # A first attempt at a shared deal has both. Practice on that deal has only the first.
    Column("shared_deal", Text),
    Column("attempt_by", Text),
    # In a game for several, the seat that is to act.
    Column("turn", Integer),
    Column("word_list", Text, index=True),
    Column("assignment", Text),
    # Until a crowd game ends.
    Column("join_code", Text, index=True, unique=True),
    Index("ix_games_attempt", "shared_deal", "attempt_by", unique=True),
    Index("ix_games_due", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
)

seats = Table(
    "seats",
    metadata,
    Column("game", RowNumber, part_of("games.number"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id")),
    Column("outcome", Text),
    Column("summary", MessageText),
    Column("score", Double),
    Column("target", Double),
    Column("bot", Text),
    Column("best_word", Text),
    Column("best_points", Integer),
    Column("reserved", Boolean, nullable=False, server_default=false()),
    # What its player is called in this game alone.
    Column("name", Text),
    # The last set phrase that its player chose, and the last version that a push told them of.
    Column("phrase", Text),
    Column("told_at", Integer),
    Index("ix_seats_player_game", "player_id", "game"),
    Index(
        "ix_seats_in_play", "player_id", "game", sqlite_where=_IN_PLAY, postgresql_where=_IN_PLAY
    ),
)

commits = Table(
    "commits",
    metadata,
    Column("game", RowNumber, part_of("games.number"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("events", Text, nullable=False),
    Column("request_key", Text),
    Column("request_hash", Text),
    Index("ix_commits_key", "request_key", sqlite_where=_HAS_KEY, postgresql_where=_HAS_KEY),
    sqlite_with_rowid=False,
)

shared_deals = Table(
    "shared_deals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("deal", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("maker_id", ForeignKey("players.id")),
    Column("accounts_only", Boolean, nullable=False),
    Column("day", Text),
    Column("word_list", Text, index=True),
    UniqueConstraint("day", "kind", name="uq_shared_deals_day"),
)

# Whose challenges a player refuses.
blocks = Table(
    "blocks",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("blocked", Text, primary_key=True),
)

# One row: when the site was last known to be able to store a move.
heartbeat = Table("heartbeat", metadata, Column("at", Double, nullable=False))

RESULT = seats.c["outcome", "summary", "score", "target", "best_word", "best_points"]

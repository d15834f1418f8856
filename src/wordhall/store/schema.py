"""Today's tables. A change here needs a migration; a test holds the two equal."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

# SQLite numbers only the rows whose key is declared exactly INTEGER.
RowNumber = BigInteger().with_variant(Integer, "sqlite")

_IS_DUE = text("due_at IS NOT NULL")

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

word_lists = Table(
    "word_lists",
    metadata,
    Column("version", Text, primary_key=True),
    Column("tiles", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("words", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
)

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
    # Counts the changes that watchers must hear of but that make no version: seats, rematches.
    Column("notices", Integer, nullable=False, server_default="0"),
    # When a bot's turn or a deadline falls due.
    Column("due_at", Double),
    Index("ix_games_due", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
)

seats = Table(
    "seats",
    metadata,
    Column("game", RowNumber, ForeignKey("games.number"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id")),
    Column("outcome", Text),
    Column("summary", Text),
    Column("score", Double),
    Column("target", Double),
    Column("bot", Text),
    Index("ix_seats_player_game", "player_id", "game"),
)

commits = Table(
    "commits",
    metadata,
    Column("game", RowNumber, ForeignKey("games.number"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("events", Text, nullable=False),
    Column("request_key", Text),
    Column("request_hash", Text),
    sqlite_with_rowid=False,
)

decks = Table(
    "decks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("size", Integer, nullable=False),
    # The imported file's whole text, compressed, so that what we do not read yet is kept.
    Column("goal", LargeBinary, nullable=False),
    Column("saved_at", Double, nullable=False),
)

# One row: when a server was last known to be up.
heartbeat = Table("heartbeat", metadata, Column("at", Double, nullable=False))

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
    UniqueConstraint,
    false,
    text,
    true,
)

from wordhall.store.message_column import MessageText

metadata = MetaData()

# SQLite numbers only the rows whose key is declared exactly INTEGER.
RowNumber = BigInteger().with_variant(Integer, "sqlite")

_IN_PLAY = text("outcome IS NULL")
_HAS_KEY = text("request_key IS NOT NULL")
_IS_DUE = text("due_at IS NOT NULL")

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # An account has these two, and a guest neither.
    Column("name_key", Text, index=True, unique=True),
    Column("password_hash", Text),
    Column("admin", Boolean, nullable=False, server_default=false()),
    Column("disabled", Boolean, nullable=False, server_default=false()),
    # Made by a teacher, and signed in by a code.
    Column("pupil", Boolean, nullable=False, server_default=false()),
    # A program plays this account.
    Column("automatic", Boolean, nullable=False, server_default=false()),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("name", Text),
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
    Column("game", RowNumber, ForeignKey("games.number"), primary_key=True),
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
    Column("game", RowNumber, ForeignKey("games.number"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("events", Text, nullable=False),
    Column("request_key", Text),
    Column("request_hash", Text),
    Index("ix_commits_key", "request_key", sqlite_where=_HAS_KEY, postgresql_where=_HAS_KEY),
    sqlite_with_rowid=False,
)

decks = Table(
    "decks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("size", Integer, nullable=False),
    # Compressed JSON: what the imported goal held beside its items. With no `item_set`, all of it.
    Column("goal", LargeBinary, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("owner_id", Text, index=True),
    Column("published", Boolean, nullable=False, server_default=true()),
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("item_set", Text),
    Column("bytes", BigInteger, nullable=False, server_default="0"),
)

# An import fills a new set in short steps, and only then points a deck at it.
item_sets = Table(
    "item_sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
)

deck_items = Table(
    "deck_items",
    metadata,
    Column("item_set", ForeignKey("item_sets.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    # Removing an item leaves a gap.
    Column("position", Integer, nullable=False),
    Column("item", Text, nullable=False),
    # The entry that it came as, in an iKnow goal.
    Column("original", Text),
    Column("search", Text, nullable=False),
    Column("key", Text, nullable=False),
    Index("ix_deck_items_position", "item_set", "position"),
    Index("ix_deck_items_key", "item_set", "key"),
)

media = Table(
    "media",
    metadata,
    Column("item_set", ForeignKey("item_sets.id"), primary_key=True),
    Column("name", Text, primary_key=True, index=True),
    Column("content", LargeBinary, nullable=False),
)

media_uses = Table(
    "media_uses",
    metadata,
    Column("item_set", ForeignKey("item_sets.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("item_id", Text, primary_key=True),
)

# A name for a version of a word list. An edit points it at another version.
named_lists = Table(
    "named_lists",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("owner_id", Text, index=True),
    Column("published", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("version", ForeignKey("word_lists.version"), nullable=False),
    Column("tiles", Text, nullable=False),
)

# One row: what tells this site from another on the same host.
site = Table("site", metadata, Column("id", Text, nullable=False))

# One row: when the site was last known to be able to store a move.
heartbeat = Table("heartbeat", metadata, Column("at", Double, nullable=False))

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

# Every revision is kept, and the highest is in force.
settings = Table(
    "settings",
    metadata,
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("by", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("word_list", ForeignKey("word_lists.version"), nullable=False),
    Column("content", Text, nullable=False),
)

admin_log = Table(
    "admin_log",
    metadata,
    Column("number", RowNumber, primary_key=True),
    Column("at", Double, nullable=False),
    Column("by", Text, nullable=False),
    Column("text", Text, nullable=False),
)

setup_tokens = Table("setup_tokens", metadata, Column("hash", Text, primary_key=True))

password_tries = Table(
    "password_tries",
    metadata,
    Column("name_key", Text, nullable=False, index=True),
    Column("address", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# When each busy caller will have earned back all of a rate's allowance.
rate_debts = Table(
    "rate_debts",
    metadata,
    Column("rate", Text, primary_key=True),
    Column("caller", Text, primary_key=True),
    Column("paid_at", Double, nullable=False),
)

# SQLite's stand-in for NOTIFY. Only the newest rows are kept.
notifications = Table(
    "notifications",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("payload", Text, nullable=False),
)

# Whose challenges a player refuses.
blocks = Table(
    "blocks",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("blocked", Text, primary_key=True),
)

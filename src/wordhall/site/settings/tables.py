"""The tables of the site itself."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text

from wordhall.db.tables import RowNumber, metadata

# One row: what tells this site from another on the same host.
site_ids = Table("site", metadata, Column("id", Text, nullable=False))
# Every revision is kept, and the highest is in force.
settings_revisions = Table(
    "settings",
    metadata,
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("by", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("word_list", ForeignKey("word_lists.version"), nullable=False),
    Column("content", Text, nullable=False),
    Column("definitions", Text),
)

admin_log = Table(
    "admin_log",
    metadata,
    Column("number", RowNumber, primary_key=True),
    Column("at", Double, nullable=False),
    Column("by", Text, nullable=False),
    Column("text", Text, nullable=False),
)

"""What all tables share. A change to one needs a migration; a test holds the two equal."""

from sqlalchemy import BigInteger, ColumnElement, Integer, MetaData

metadata = MetaData()
# SQLite numbers only the rows whose key is declared exactly INTEGER.
RowNumber = BigInteger().with_variant(Integer, "sqlite")

Condition = ColumnElement[bool]

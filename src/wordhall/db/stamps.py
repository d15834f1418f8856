"""A value for each player, class, deck or notebook, which is new after each change to it.

A process that has worked something out from a subject tells by its stamp whether that still holds.
"""

from collections.abc import Collection

from sqlalchemy import Column, Double, Table, Text, select

from wordhall.db.bulk import given, is_given, packed, unpacked, upsert
from wordhall.db.tables import metadata
from wordhall.db.transaction import Transaction

LONGEST_TRUSTED_SECONDS = 24 * 3600
"""Nothing is remembered for longer, so that a much older stamp can be removed."""

stamps = Table(
    "stamps",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("at", Double, nullable=False),
)

_STAMPS = packed(select(*stamps.c["subject", "stamp"]).where(is_given(stamps.c.subject)))


def read_stamps(tx: Transaction, subjects: Collection[str]) -> dict[str, str]:
    """That of a subject with no recent change is empty."""
    return dict.fromkeys(subjects, "") | dict(unpacked(tx, _STAMPS, given(subjects)))


def write_stamps(tx: Transaction, subjects: Collection[str], stamp: str, now: float) -> None:
    """They are locked last and in one order, so that they cause no deadlock."""
    rows = [{"subject": each, "stamp": stamp, "at": now} for each in sorted(subjects)]
    upsert(tx, stamps, rows, replacing=("stamp", "at"))

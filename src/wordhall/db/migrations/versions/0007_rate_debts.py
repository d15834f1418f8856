"""What busy callers have used of their rates, for processes to share."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "rate_debts",
        sa.Column("rate", sa.Text, primary_key=True),
        sa.Column("caller", sa.Text, primary_key=True),
        sa.Column("paid_at", sa.Double, nullable=False),
    )

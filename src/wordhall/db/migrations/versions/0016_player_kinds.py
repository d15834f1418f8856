"""What kind of person each player is."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("players", sa.Column("kind", sa.Text, nullable=False, server_default="guest"))
    op.execute("""
        UPDATE players SET kind = CASE
            WHEN name_key IS NOT NULL THEN 'account'
            WHEN pupil THEN 'pupil'
            WHEN name = 'A former player' THEN 'former'
            ELSE 'guest'
        END
    """)
    op.drop_column("players", "pupil")

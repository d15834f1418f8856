"""Clubs, tournaments, results with their ratings, and messages in games."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")

# Earlier games between accounts count in their records, but nobody had agreed to a rating.
_EARLIER_RESULTS = """
INSERT INTO results (key, seat, kind, ended_at, person, opponent, points, score, against, game_id,
                     is_rated)
SELECT games.id, own.seat, games.kind, commits.at, own.player_id, other.player_id,
       CASE own.outcome WHEN 'won' THEN 1 WHEN 'tied' THEN 0.5 ELSE 0 END,
       CAST(own.score AS INTEGER), CAST(other.score AS INTEGER), games.id, FALSE
FROM games
JOIN commits ON commits.game = games.number AND commits.version = games.version
JOIN seats own ON own.game = games.number
JOIN seats other ON other.game = games.number AND other.player_id <> own.player_id
JOIN players one ON one.id = own.player_id AND one.kind IN ('account', 'pupil')
JOIN players two ON two.id = other.player_id AND two.kind IN ('account', 'pupil')
WHERE games.kind IN ('crossword', 'connect') AND own.outcome IN ('won', 'lost', 'tied')
  AND NOT EXISTS (SELECT 1 FROM seats third WHERE third.game = games.number AND third.seat > 1)
"""


def upgrade() -> None:
    op.add_column("games", sa.Column("tournament", sa.Text))
    op.add_column(
        "games", sa.Column("unrated", sa.Boolean, nullable=False, server_default=sa.false())
    )
    _add_clubs()
    _add_tournaments()
    _add_results()
    op.create_table(
        "chat_lines",
        sa.Column("number", _NUMBER, primary_key=True),
        sa.Column("game", _NUMBER, sa.ForeignKey("games.number"), nullable=False, index=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )


def _add_clubs() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("deleted_at", sa.Double),
        sa.Column("is_public", sa.Boolean, nullable=False),
    )
    op.create_table(
        "club_members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("club_id", sa.Text, sa.ForeignKey("clubs.id"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), index=True),
        sa.Column("claim", sa.Text, index=True, unique=True),
        sa.Column("is_owner", sa.Boolean, nullable=False),
        sa.Column("deleted_at", sa.Double),
        sa.Column("was_admitted", sa.Boolean, nullable=False),
        sa.Column("is_pupil", sa.Boolean, nullable=False),
        sa.UniqueConstraint("club_id", "player_id", name="uq_club_members_player"),
    )


def _add_tournaments() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("club_id", sa.Text, sa.ForeignKey("clubs.id"), nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("system", sa.Text, nullable=False),
        sa.Column("cycles", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("on_site", sa.Boolean, nullable=False),
        sa.Column("is_rated", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("deleted_at", sa.Double),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.Text, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column(
            "member_id", sa.Text, sa.ForeignKey("club_members.id"), primary_key=True, index=True
        ),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("division", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
    )
    op.create_table(
        "pairings",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "tournament_id", sa.Text, sa.ForeignKey("tournaments.id"), nullable=False, index=True
        ),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("board", sa.Integer),
        sa.Column(
            "first_id", sa.Text, sa.ForeignKey("club_members.id"), nullable=False, index=True
        ),
        sa.Column("second_id", sa.Text, sa.ForeignKey("club_members.id"), index=True),
        sa.Column("first_score", sa.Integer),
        sa.Column("second_score", sa.Integer),
        sa.Column("forfeit", sa.Boolean, nullable=False),
        sa.Column("game_id", sa.Text),
        sa.Column("ended_at", sa.Double),
        sa.Column("entered_by", sa.Text),
    )


def _add_results() -> None:
    op.create_table(
        "results",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("against", sa.Integer),
        sa.Column("game_id", sa.Text, index=True),
        sa.Column("is_rated", sa.Boolean, nullable=False),
        sa.Column("rating", sa.Double),
        sa.Column("deviation", sa.Double),
        sa.Column("volatility", sa.Double),
        sa.Index("ix_results_person", "person", "kind", "ended_at"),
        sa.Index("ix_results_ended", "kind", "ended_at"),
    )
    op.create_table("results_lock", sa.Column("id", sa.Integer, primary_key=True))
    op.execute(_EARLIER_RESULTS)

"""Plans, ready checks, latecomers, pings, seasons, achievements, last wills, narrators and rooms."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("tables", sa.Column("ready_by", sa.Double()))
    op.add_column("tables", sa.Column("narrator", sa.BigInteger()))
    op.add_column("tables", sa.Column("narrator_name", sa.Text(), server_default="", nullable=False))
    op.add_column(
        "tables", sa.Column("narrator_left", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.create_index("ix_tables_narrator", "tables", ["narrator"])
    op.add_column("sitters", sa.Column("tapped_at", sa.Double(), server_default="0"))
    op.add_column("sitters", sa.Column("asked", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("sitters", sa.Column("organiser", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "wills",
        sa.Column(
            "table_id", sa.BigInteger, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "latecomers",
        sa.Column(
            "table_id", sa.BigInteger, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("username", sa.Text, nullable=False),
        sa.Column("tapped_at", sa.Double),
        sa.Index("ix_latecomers_user", "user_id", "table_id"),
    )
    op.create_table(
        "plans",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger, nullable=False),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("organiser", sa.BigInteger),
        sa.Column("time_zone", sa.Text, nullable=False),
        sa.Column("local_time", sa.Text, nullable=False),
        sa.Column("starts_at", sa.Double, nullable=False),
        sa.Column("weekly", sa.Boolean, nullable=False),
        sa.Column("announce_at", sa.Double, nullable=False),
        sa.Column("told", sa.Double, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("message", sa.BigInteger),
        sa.Column("event", sa.BigInteger),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("shown", sa.Integer, nullable=False),
        sa.Index("ix_plans_guild", "guild"),
    )
    op.create_table(
        "sign_ups",
        sa.Column("plan_id", sa.BigInteger, sa.ForeignKey("plans.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("username", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "podiums",
        sa.Column("channel", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        sa.Column("due", sa.Double, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("guild", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("pinged_at", sa.Double, nullable=False),
        sa.Index("ix_subscriptions_user", "user_id"),
    )
    op.create_table(
        "seasons",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("began_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Index("ix_seasons_guild", "guild", "game", "began_at"),
    )
    op.create_table(
        "season_scores",
        sa.Column(
            "season_id", sa.BigInteger, sa.ForeignKey("seasons.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("username", sa.Text, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Index("ix_season_scores_user", "user_id"),
    )
    op.create_table(
        "achievements",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Index("ix_achievements_guild", "guild"),
    )
    op.create_table(
        "rooms",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("names", sa.JSON, nullable=False),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("progress", sa.JSON, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("touched_at", sa.Double, nullable=False),
    )

"""What is kept about a person for all servers, a player's gender and last seat, and guesses."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("gender", sa.Text(), server_default="neither", nullable=False),
        sa.Column("hints", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("user_id"),
    )
    op.add_column("sitters", sa.Column("gender", sa.Text(), server_default="neither", nullable=False))
    op.add_column("scores", sa.Column("seat", sa.Integer()))
    op.add_column("tables", sa.Column("first_table", sa.BigInteger()))
    op.add_column("tables", sa.Column("occasions", sa.JSON(), server_default="{}", nullable=False))
    # Whoever has finished a game needs no first-time hints.
    op.execute(
        "INSERT INTO people (user_id, hints)"
        " SELECT DISTINCT user_id, 'all ' FROM performances WHERE game = 'mafiani'"
    )
    op.create_table(
        "guesses",
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("named", sa.JSON(), nullable=False),
        sa.Column("among", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_id", "position"),
    )

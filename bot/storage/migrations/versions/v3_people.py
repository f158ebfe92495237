"""What is kept about a person for all servers, and the gender of whoever sits at a table."""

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

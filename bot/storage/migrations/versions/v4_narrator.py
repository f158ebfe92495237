"""The voice channel that a lobby linked by itself, and whether its host sent the narrator away."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("tables", sa.Column("found_voice", sa.BigInteger()))
    op.add_column("tables", sa.Column("unspoken", sa.Boolean(), server_default=sa.false(), nullable=False))

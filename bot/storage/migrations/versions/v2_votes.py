"""Votes at a table, usernames, and nights of fixed length for every game still to be dealt."""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

ROWS_AT_ONCE = 2000
OLD_MAFIA_SECONDS, NEW_MAFIA_SECONDS = 90, 45


def upgrade() -> None:
    op.create_table(
        "votes",
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("proposal", sa.Text(), nullable=False),
        sa.Column("target", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_id", "position"),
    )
    op.add_column("sitters", sa.Column("username", sa.Text(), server_default="", nullable=False))
    # A running game plays by the rules in its journal. These settings are for its rematch.
    _rewrite("tables", "id", lambda settings: _shorter_turn(settings) | {"fixed_nights": True})
    _rewrite("server_setups", "guild", _of_a_server)


def _shorter_turn(settings: dict[str, Any]) -> dict[str, Any]:
    """No menu offered the old length except as the normal pace."""
    old = settings.get("mafia_seconds") == OLD_MAFIA_SECONDS
    return settings | {"mafia_seconds": NEW_MAFIA_SECONDS} if old else settings


def _of_a_server(settings: dict[str, Any]) -> dict[str, Any]:
    """Choosing a pace used to untick the fixed nights. Without the key, the config file decides."""
    return {
        key: value
        for key, value in _shorter_turn(settings).items()
        if (key, value) != ("fixed_nights", False)
    }


def _rewrite(name: str, key: str, changed: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    connection = op.get_bind()
    table = sa.table(name, sa.column(key, sa.BigInteger), sa.column("game"), sa.column("settings", sa.JSON))
    # Undecoded, so that one damaged row cannot keep the others from migrating.
    raw = sa.cast(table.c.settings, sa.LargeBinary if connection.dialect.name == "sqlite" else sa.Text)
    mafiani = table.c.game == "mafiani"
    page = sa.select(table.c[key], raw).where(mafiani).order_by(table.c[key]).limit(ROWS_AT_ONCE)
    update = table.update().where(mafiani, table.c[key] == sa.bindparam("row"))
    rows = connection.execute(page).all()
    while rows:
        read = ((row, _decoded(text)) for row, text in rows)
        if new := [{"row": row, "settings": changed(old)} for row, old in read if isinstance(old, dict)]:
            connection.execute(update, new)
        rows = connection.execute(page.where(table.c[key] > rows[-1][0])).all()


def _decoded(text: Any) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None

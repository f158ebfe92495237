"""Compares a database's schema with this release's, and migrates it.

Alembic takes 10 MB, so it is imported only when it is needed.
"""

from collections.abc import Collection
from pathlib import Path

import sqlalchemy as sa

from bot.core.errors import SetupError

# Revision N is the file versions/vN_….py.
SCRIPTS = str(Path(__file__).with_name("migrations"))


class Revisions:
    def __init__(self, database: str) -> None:
        """`database` names it in a refusal."""
        self._database = database
        self._known = [file.name[1:].partition("_")[0] for file in Path(SCRIPTS, "versions").glob("v*_*.py")]
        self.latest = max(self._known, key=int)

    def outdated(self, found: Collection[str]) -> bool:
        """A database from a newer release is refused."""
        if not set(found).issubset(self._known):
            raise SetupError(
                f"The database {self._database} was written by a newer release. Upgrade mafiani."
            )
        return self.latest not in found

    def upgrade(self, connection: sa.Connection) -> None:
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
        command.upgrade(config, "head")


def stored(connection: sa.Connection) -> tuple[str, ...]:
    from alembic.runtime.migration import MigrationContext

    return MigrationContext.configure(connection).get_current_heads()

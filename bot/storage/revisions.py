"""Compares a database's schema with this release's, and migrates it."""

from collections.abc import Collection

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.core.errors import SetupError

SCRIPTS = "bot.storage:migrations"


class Revisions:
    def __init__(self, database: str) -> None:
        """`database` names it in a refusal."""
        self._database = database
        self._config = Config()
        self._config.set_main_option("script_location", SCRIPTS)
        self._known = [each.revision for each in ScriptDirectory.from_config(self._config).walk_revisions()]
        self.latest = self._known[0]

    def outdated(self, found: Collection[str]) -> bool:
        """A database from a newer release is refused."""
        if not set(found).issubset(self._known):
            raise SetupError(
                f"The database {self._database} was written by a newer release. Upgrade mafiani."
            )
        return self.latest not in found

    def upgrade(self, connection: sa.Connection) -> None:
        self._config.attributes["connection"] = connection
        command.upgrade(self._config, "head")


def stored(connection: sa.Connection) -> tuple[str, ...]:
    return MigrationContext.configure(connection).get_current_heads()

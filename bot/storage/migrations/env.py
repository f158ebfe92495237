"""Alembic's entry point. `bot.storage.revisions` passes in a connection whose transaction is already open."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()

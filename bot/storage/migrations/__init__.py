"""Schema migrations, run by alembic when the database is opened."""

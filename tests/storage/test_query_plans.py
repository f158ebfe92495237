"""Queries whose speed hangs on the index that SQLite picks."""

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.statistics import totals_by_role


def test_a_persons_totals_are_read_from_their_own_rows_alone():
    engine = sa.create_engine("sqlite://")
    schema.metadata.create_all(engine)
    query = totals_by_role(1, "mafiani", 2).compile(engine, compile_kwargs={"literal_binds": True})
    with engine.connect() as connection:
        search, *_ = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}").all()
    engine.dispose()
    assert "COVERING INDEX ix_performances_record (user_id=?" in search.detail

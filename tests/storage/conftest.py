import pytest

from tests.storage.places import InPostgres, InSqlite


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    if request.param == "sqlite":
        return InSqlite(tmp_path / "a.db")
    return InPostgres(request.getfixturevalue("postgres_url"))

"""What the first release stored leads to nights of fixed length in every game still to be dealt."""

import json

import pytest

from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import Rules
from bot.storage.migrations.versions import v2_votes
from bot.storage.store import SqlStore
from tests.releases import frozen
from tests.storage.places import InSqlite, opened


@pytest.fixture
def old(tmp_path, monkeypatch):
    monkeypatch.setattr(v2_votes, "ROWS_AT_ONCE", 7)
    (tmp_path / "old.db").write_bytes(frozen.unpacked("0.1", frozen.DATABASE))
    return InSqlite(tmp_path / "old.db")


def store_of(database):
    return SqlStore(database, [MAFIANI])


def nights(settings):
    return settings.get("fixed_nights"), settings.get("mafia_seconds")


async def test_every_table_gets_fixed_nights_and_a_running_game_keeps_its_rules(old):
    before = {table: json.loads(text) for table, text in old.sql("SELECT id, settings FROM tables")}
    async with opened(old.database()) as database:
        old.sql("UPDATE tables SET active = true")
        saved = await store_of(database).load()
    seen = set()
    for each in saved:
        was = before.pop(each.table.id)
        seconds = {90: 45}.get(was["mafia_seconds"], was["mafia_seconds"])
        later = {key: value for key, value in Rules().model_dump(mode="json").items() if key not in was}
        assert each.table.settings == was | later | {"fixed_nights": True, "mafia_seconds": seconds}
        if each.entries:
            assert nights(each.entries[0].event.rules.model_dump()) == nights(was)
        seen.add((each.table.status, nights(was)))
    assert not before
    assert seen >= {(status, (False, 90)) for status in ("lobby", "playing", "over")}


@pytest.mark.parametrize(
    ("server", "before", "after"),
    [
        ("fixed in the config, normal pace", (False, None), (None, None)),
        ("fixed in the config, slow pace", (False, 43200), (None, 43200)),
        ("fixed nights ticked", (True, None), (True, None)),
        ("quick", (True, 30), (True, 30)),
    ],
)
async def test_a_server_loses_only_what_a_pace_unticked(old, server, before, after):
    guild = frozen.expected("0.1", frozen.GAMES)["servers"][server]["id"]
    ((text,),) = old.sql(f"SELECT settings FROM server_setups WHERE guild = {guild}")
    assert nights(json.loads(text)) == before
    async with opened(old.database()) as database:
        assert nights((await store_of(database).server_setup(guild, "mafiani")).settings) == after


async def test_a_damaged_row_holds_up_no_migration_and_stays_as_it_is(old):
    ((table,),) = old.sql("SELECT min(id) FROM tables")
    old.sql(f"UPDATE tables SET settings = CAST(x'7bff' AS TEXT) WHERE id = {table}")
    async with opened(old.database()):
        assert old.sql(
            "SELECT hex(settings) FROM tables WHERE settings NOT LIKE '%\"fixed_nights\": true%'"
        ) == [("7BFF",)]

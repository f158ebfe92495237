"""Several processes on one PostgreSQL: who may play, and who may write."""

import asyncio
import re
import time

import pytest
import sqlalchemy as sa

from bot import logs
from bot.core.errors import SetupError
from bot.core.table import Occupant, Setup, Table
from bot.games.mafiani.game import MAFIANI
from bot.runtime.cluster.shards import Shards
from bot.runtime.outbox import LOBBY, MessageSpec, OutboxItem
from bot.runtime.restraints import Before, Restraint, RestraintKind
from bot.runtime.store import BusyElsewhereError, Change, Reservation, StorageError
from bot.storage.eraser import SqlEraser
from bot.storage.store import SqlStore
from tests.storage.places import InPostgres, only_postgres, opened

pytestmark = only_postgres

FIRST, SECOND = Shards(2, (0,)), Shards(2, (1,))
# A server on each of them.
EVEN, ODD = 2**60 + 5, 2**60 + 2**22


def store_of(database, shards):
    return SqlStore(database, [MAFIANI], shards)


def lobby(number, guild, user=7):
    table = Table(number, "mafiani", guild, 100 + number, "en", {}, user, (Occupant(user, "Ada"),), 0, 0)
    card = OutboxItem(number, 0, f"lobby-{number}", MessageSpec(None, LOBBY, live=True), None, None, 0)
    return Change(number, table, outgoing=[card], reservation=Reservation(number, "mafiani", {user}, {user}))


@pytest.mark.parametrize(
    ("rival", "obstacle"),
    [
        (SECOND, "Another process"),
        (Shards(2, (0, 1)), "Another process"),
        (Shards(4, (3,)), "another shard count"),
        (Shards(1, (0,)), "another shard count"),
    ],
)
async def test_no_server_gets_two_owners_and_a_standby_holds_nothing(place, rival, obstacle):
    standby = place.database(rival)
    async with opened(place.database(SECOND)):
        with pytest.raises(SetupError, match=obstacle):
            await standby.open()
        async with opened(place.database(FIRST)) as neighbour:
            assert neighbour.held
    await standby.close()
    async with opened(place.database(rival, wait=True)) as heir:
        assert heir.held


async def test_a_former_owner_cannot_write(place):
    async with opened(place.database(FIRST)) as former:
        place.cut_connections()
        async with opened(place.database(FIRST)) as heir:
            for _ in range(2):
                with pytest.raises(StorageError):
                    await store_of(former, FIRST).commit(lobby(1, EVEN))
            await store_of(heir, FIRST).commit(lobby(2, EVEN))
        await former.lost()
    assert place.sql("SELECT id FROM tables") == [(2,)]


async def test_a_frozen_owner_loses_its_shards(place):
    async with opened(place.database(FIRST, lease_seconds=2)) as frozen:
        # Blocking, so that its pings stop too.
        while place.sql(
            "SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid) "
            "WHERE locktype = 'advisory' AND datname = current_database()"
        ):
            time.sleep(0.2)  # noqa: ASYNC251
        # Known by the clock alone, before the loop has run and read of it.
        assert not frozen.held
        with pytest.raises(StorageError):
            await store_of(frozen, FIRST).commit(lobby(1, EVEN))


async def test_an_owner_gives_up_on_a_server_that_has_stopped_answering(place):
    async with opened(place.database(FIRST, lease_seconds=1)) as database:
        with pytest.raises(StorageError):
            async with database.transaction() as connection:
                await connection.execute(sa.select(sa.func.pg_sleep(600)))
        assert not database.held


async def test_nothing_is_built_on_a_commit_whose_answer_was_lost(place):
    async with opened(place.database(FIRST)) as database:
        # The commit takes effect, and the connection goes before the bot hears of it.
        def commit_unheard(connection):
            run = connection.connection.dbapi_connection.run_async
            if run(lambda driver: driver.fetchval("SELECT count(*) FROM tables")):
                run(lambda driver: driver.execute("COMMIT"))
                place.cut_connections()

        store = store_of(database, FIRST)
        sa.event.listen(sa.Engine, "commit", commit_unheard)
        try:
            with pytest.raises(StorageError):
                await store.commit(lobby(1, EVEN))
        finally:
            sa.event.remove(sa.Engine, "commit", commit_unheard)
        with pytest.raises(StorageError):
            await store.commit(lobby(2, EVEN, user=8))
    async with opened(place.database(FIRST)) as heir:
        assert [saved.table.id for saved in await store_of(heir, FIRST).load()] == [1]


async def test_of_two_processes_that_seat_one_person_at_once_one_is_refused(place):
    async with opened(place.database(FIRST)) as one, opened(place.database(SECOND)) as two:
        for user in range(1, 11):
            commits = (
                store_of(one, FIRST).commit(lobby(2 * user, EVEN, user)),
                store_of(two, SECOND).commit(lobby(2 * user + 1, ODD, user)),
            )
            (refusal,) = filter(None, await asyncio.gather(*commits, return_exceptions=True))
            assert isinstance(refusal, BusyElsewhereError)
            assert place.sql(f"SELECT channel FROM tables WHERE host = {user}") == [(refusal.channel,)]


async def test_each_process_loads_and_retires_only_its_own_servers(place):
    async with opened(place.database(FIRST)) as one, opened(place.database(SECOND)) as two:
        both = ((one, FIRST, EVEN), (two, SECOND, ODD))
        for number, (database, shards, guild) in enumerate(both, 1):
            store = store_of(database, shards)
            await store.commit(lobby(number, guild, number))
            await store.save_restraint(Restraint(guild, RestraintKind.MUTE, 0, 9), Before())
            await store.save_server_setup(guild, "mafiani", Setup("cs", {}))
        for database, shards, guild in both:
            store = store_of(database, shards)
            assert [saved.table.guild for saved in await store.load()] == [guild]
            assert [restraint.guild for restraint in await store.restraints()] == [guild]
        assert await SqlEraser(one, FIRST).note_servers((), 5) == {EVEN: 5}
        assert await SqlEraser(two, SECOND).note_servers((ODD,), 6) == {}
    assert place.sql("SELECT guild, since FROM departures") == [(EVEN, 5)]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (lambda url: url.replace("/test", "/absent"), "does not exist"),
        (lambda url: url.replace("t@", "nobody:s3cr3t@"), "nobody"),
        (lambda url: url.replace("t@", "t:s3cr3t@") + "&port=none", "cannot be read"),
        (lambda url: url + "/nowhere", "cannot be reached"),
    ],
)
async def test_a_wrong_address_is_one_line_without_the_password(place, wrong, cause):
    with pytest.raises(SetupError, match=cause) as refusal:
        async with opened(InPostgres(wrong(place.url)).database()):
            pass
    assert "s3cr3t" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


async def test_a_read_only_server_is_waited_for_and_ends_an_owners_hold(place):
    async with opened(place.database()) as owner:
        async with owner.transaction() as connection:
            await connection.execute(sa.text("SET default_transaction_read_only = on"))
        with pytest.raises(StorageError):
            await store_of(owner, FIRST).save_dm_channel(1, 2)
        assert not owner.held
    for option, obstacle in [
        ("default_transaction_read_only=on", "is read-only"),
        ("target_session_attrs=standby", "target_session_attrs asks for"),
        ("sslmode=verify-full&sslrootcert=absent.pem", "sslrootcert names"),
    ]:
        with pytest.raises(SetupError, match=obstacle):
            await InPostgres(f"{place.url}&{option}").database().open()


async def test_a_database_that_cannot_hold_czech_names_is_refused(place):
    place.sql("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    with pytest.raises(SetupError, match="UTF8"):
        await InPostgres(re.sub(r"/test\d+", "/latin", place.url)).database().open()


async def test_a_refusal_does_not_show_a_misplaced_password(place):
    with pytest.raises(SetupError, match="does not exist") as refusal:
        await InPostgres(place.url.replace("?", "&password=s3cr3t?")).database().open()
    assert "s3cr3t" not in logs.printable(str(refusal.value))

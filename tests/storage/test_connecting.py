"""PostgreSQL behind a real PgBouncer, and other refusals that no waiting cures."""

import asyncio
import time

import pytest
import sqlalchemy as sa

from bot.core.errors import SetupError
from tests import postgres
from tests.storage.places import InPostgres, opened

needs_pgbouncer = pytest.mark.skipif(not postgres.PGBOUNCER, reason="PgBouncer is not installed")

LOCKS = (
    "SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid) "
    "WHERE locktype = 'advisory' AND datname = current_database()"
)


async def refusal(url):
    """As `mafiani run` opens it: a failure that is taken to be passing would be waited on for ever."""
    database = InPostgres(url).database(wait=True)
    database.on_waiting = lambda _: pytest.fail("It waits")
    with pytest.raises(SetupError) as error:
        async with opened(database):
            pass
    assert "\n" not in str(error.value)
    assert "s3cr3t" not in str(error.value)
    return str(error.value)


@needs_pgbouncer
async def test_in_session_mode_there_is_one_owner_who_hears_notifications(postgres_server, postgres_url):
    with postgres_server.pgbouncer(postgres_url, pool_mode="session") as url:
        pooled = InPostgres(url)
        async with opened(pooled.database()) as owner:
            heard = asyncio.Queue()
            owner.listeners.append(heard.put_nowait)
            postgres.query(postgres_url, "NOTIFY mafiani, 'hello'")
            assert await heard.get() == "hello"
            with pytest.raises(SetupError, match="Another process"):
                async with opened(pooled.database()):
                    pass
        async with opened(pooled.database(wait=True)) as heir:
            assert heir.held


@needs_pgbouncer
async def test_a_pool_of_one_session_is_enough(postgres_server, postgres_url):
    with postgres_server.pgbouncer(postgres_url, pool_mode="session", default_pool_size=1) as url:
        async with opened(InPostgres(url).database()) as owner, owner.transaction() as connection:
            assert await connection.scalar(sa.text("SELECT count(*) FROM tables")) == 0


@needs_pgbouncer
async def test_a_frozen_owner_loses_its_shards_through_the_pooler_too(postgres_server, postgres_url):
    with postgres_server.pgbouncer(postgres_url, pool_mode="session") as url:
        async with opened(InPostgres(url).database(lease_seconds=2)) as frozen:
            assert postgres.query(postgres_url, LOCKS)
            while postgres.query(postgres_url, LOCKS):
                time.sleep(0.2)  # noqa: ASYNC251
            assert not frozen.held


@needs_pgbouncer
@pytest.mark.parametrize("in_turn", [0, 1])
@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_in_any_other_mode_the_pooler_is_named(postgres_server, postgres_url, mode, in_turn):
    with postgres_server.pgbouncer(postgres_url, pool_mode=mode, server_round_robin=in_turn) as url:
        # Leaves the pool with several sessions.
        busy = (asyncio.to_thread(postgres.query, url, f"SELECT pg_sleep(0.2), {n}") for n in range(2))
        await asyncio.gather(*busy)
        for _ in range(2):
            assert "PgBouncer, in transaction or statement mode" in await refusal(url)
    assert postgres.query(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


@needs_pgbouncer
@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (lambda url: url.replace("right", "s3cr3t"), "authentication failed"),
        (lambda url: url.replace(":right", ""), "password"),
        (lambda url: url.replace("t:right@", "nobody:s3cr3t@"), "authentication failed"),
        (lambda url: url.replace("/test", "/absent"), "no such database"),
        (lambda url: url + "&search_path=x", "unsupported startup parameter"),
    ],
)
@pytest.mark.parametrize("method", ["md5", "scram-sha-256"])
async def test_the_poolers_own_refusal_is_not_waited_on(postgres_server, postgres_url, wrong, cause, method):
    with postgres_server.pgbouncer(postgres_url, auth_type=method) as url:
        assert cause in await refusal(wrong(url.replace("t@", "t:right@")))


@needs_pgbouncer
async def test_a_full_pooler_is_waited_on_with_its_reason(postgres_server, postgres_url):
    with postgres_server.pgbouncer(postgres_url, max_client_conn=2) as url:
        async with opened(InPostgres(url).database()):
            with pytest.raises(SetupError, match=r"not available \(no more connections allowed"):
                async with opened(InPostgres(url).database()):
                    pass


async def test_a_server_without_tls_is_not_waited_on():
    async def no_tls(reader, writer):
        await reader.readexactly(8)
        writer.write(b"N")
        writer.close()

    pytest.importorskip("asyncpg")
    async with await asyncio.start_server(no_tls, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        assert "offers no TLS" in await refusal(f"postgresql://t:s3cr3t@127.0.0.1:{port}/x?sslmode=require")


async def test_a_certificate_that_is_missing_or_is_none_is_not_waited_on(postgres_url, tmp_path):
    url = f"{postgres_url}&sslmode=verify-full&sslrootcert={tmp_path / 'root.pem'}"
    assert "sslrootcert names" in await refusal(url)
    (tmp_path / "root.pem").write_text("milk, eggs")
    assert "TLS to PostgreSQL fails" in await refusal(url)


async def test_a_user_who_may_only_read_the_tables_is_refused(postgres_url):
    async with opened(InPostgres(postgres_url).database()):
        pass
    postgres.query(postgres_url, "CREATE USER reader")
    postgres.query(postgres_url, "GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader")
    assert "may not read and write the table" in await refusal(postgres_url.replace("t@", "reader@"))

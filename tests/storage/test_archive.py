"""Statistics and erasure, straight on the database."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.core import evening, performances
from bot.core.game import Result, Stint
from bot.core.gender import Gender
from bot.core.table import NO_SERVER, Occupant, Status, Table
from bot.games.mafiani.game import MAFIANI
from bot.runtime.store import Change, StorageError
from bot.storage import eraser
from bot.storage.eraser import SqlEraser
from bot.storage.statistics import SqlStatistics
from bot.storage.store import SqlStore
from tests.storage.places import InPostgres, only_postgres, only_sqlite, opened

ADA, BOB, CYRIL = USERS = (0x1122334455667701, 0x1122334455667702, 0x1122334455667703)
NAMES = {ADA: "Adelheida", BOB: "Bonaventura", CYRIL: "Cyrilometodej"}
TOWN_WINS = Result(
    "town",
    (2, 3),
    (Stint(1, 0, "mafioso", "mafia"), Stint(2, 0, "cattani", "town"), Stint(3, 0, "citizen", "town")),
)


def ending(number, guild=1, users=USERS):
    occupants = tuple(Occupant(user, NAMES.get(user, "X"), seat) for seat, user in enumerate(users, 1))
    table = Table(
        number, "mafiani", guild, 5, "en", {}, users[0], occupants, 0, 0, Status.OVER, ended_at=number
    )
    table = replace(table, evening=evening.after(table, TOWN_WINS, {"town-won": 1}))
    return Change(number, table, finish=performances.finish(table, TOWN_WINS))


class Archive:
    def __init__(self, place):
        self.path, self.database, self.sql = place.path, place.database(), place.sql
        self.store = SqlStore(self.database, [MAFIANI])
        self.statistics, self.eraser = SqlStatistics(self.database), SqlEraser(self.database)

    async def play(self, *changes):
        await asyncio.gather(*map(self.store.commit, changes))
        await asyncio.gather(*(self.store.retire(change.table) for change in changes))

    def holds(self, user):
        raw = b"".join(file.read_bytes() for file in self.path.parent.glob("a.db*"))
        return user.to_bytes(8) in raw or NAMES[user].encode() in raw


@pytest.fixture
async def archive(place):
    archive = Archive(place)
    await archive.database.open()
    yield archive
    await archive.database.close()


async def test_games_that_end_together_rate_as_they_would_one_after_the_other(archive):
    await archive.play(ending(1), ending(2))
    await archive.play(ending(3, guild=2))
    await archive.play(ending(4, guild=2))
    together, apart = [await archive.statistics.leaders(guild, "mafiani", 9) for guild in (1, 2)]
    assert together == apart
    assert [(each.place, each.games, each.wins) for each in together] == [(1, 2, 2), (1, 2, 2), (3, 2, 0)]


async def test_the_statistics_read_what_was_played(archive):
    await archive.play(ending(1), ending(2), ending(3, guild=2))
    statistics = archive.statistics
    assert await statistics.roles(1, "mafiani", BOB) == [("cattani", 2, 2, 0, 0)]
    for only_theirs in (False, True):
        past = await statistics.history(1, "mafiani", ADA, 9, only_theirs=only_theirs)
        assert [(game.ended_at, game.role, game.won) for game in past] == [
            (n, "mafioso", False) for n in (2, 1)
        ]
    archive.sql(f"UPDATE performances SET role = 'same', points = table_id + (user_id - {ADA}) * 10")
    assert await statistics.bests(1, "mafiani") == [(u, NAMES[u], 2 + (u - ADA) * 10) for u in USERS[::-1]]


@only_postgres
async def test_a_dump_of_a_live_database_is_restored(archive, place, postgres_server):
    await archive.play(ending(1))
    copy = InPostgres(postgres_server.new_database())
    postgres_server.run(
        "pg_dump", "--format=custom", "--exclude-table-data=parcels", "--file=dump", place.url
    )
    postgres_server.run("pg_restore", "--dbname", copy.url, "dump")
    async with opened(copy.database()) as restored:
        assert await SqlStore(restored, []).latest(1) == ending(1).table
        assert (await SqlStatistics(restored).standing(1, "mafiani", BOB)).wins == 1


@pytest.mark.parametrize("failing", ["tables", "ratings"])
async def test_an_ending_and_its_results_are_stored_together_or_not_at_all(archive, place, failing):
    with place.failing(failing), pytest.raises(StorageError):
        await archive.store.commit(ending(1))
    assert [archive.sql(f"SELECT * FROM {name}") for name in ("tables", "performances", "ratings")] == [
        []
    ] * 3
    await archive.store.commit(ending(1))
    assert (await archive.statistics.standing(1, "mafiani", BOB)).games == 1


@only_sqlite
async def test_an_erased_person_is_in_neither_the_file_nor_its_log(archive):
    await archive.play(ending(1), ending(2, guild=2))
    await archive.store.save_dm_channel(ADA, 77)
    assert await archive.eraser.request(ADA) == []
    assert await archive.eraser.sweep() == {ADA}
    assert archive.holds(ADA)
    assert await archive.eraser.scrub()
    assert (archive.holds(ADA), archive.holds(BOB)) == (False, True)


@only_sqlite
async def test_a_flush_gives_way_to_another_programs_reading(archive):
    await archive.play(ending(1))
    with closing(sqlite3.connect(archive.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM tables").fetchall()
        assert not await archive.eraser.scrub()
    assert await archive.eraser.scrub()


async def test_a_rematch_gets_no_score_of_someone_who_is_still_being_erased(archive):
    await archive.play(ending(1))
    await archive.eraser.request(ADA)
    assert [score.user for score in (await archive.store.latest(1)).evening.scores] == [BOB, CYRIL]


async def test_a_new_lobby_finds_the_scenes_of_its_channels_last_game_if_that_was_recent(archive):
    await archive.play(ending(1), ending(2), ending(3, guild=2))
    found = await archive.store.latest_in(1, 5, "mafiani", since=0)
    assert (found.evening.first_table, found.evening.occasions) == (2, {"town-won": 1})
    for elsewhere in ((1, 6, "mafiani", 0), (1, 5, "ostrov", 0), (1, 5, "mafiani", 2)):
        assert await archive.store.latest_in(*elsewhere) is None


@pytest.mark.parametrize("what", ["person", "server"])
async def test_a_game_is_stored_in_the_middle_of_a_long_deletion_and_survives_it(archive, monkeypatch, what):
    monkeypatch.setattr(eraser, "SEATS_AT_ONCE", 1)
    monkeypatch.setattr(eraser, "TABLES_AT_ONCE", 1)
    await archive.play(*map(ending, range(1, 21)))
    seats = f"SELECT table_id FROM sitters WHERE user_id = {ADA}"
    if what == "person":
        await archive.eraser.request(ADA)
    work = asyncio.create_task(archive.eraser.sweep() if what == "person" else archive.eraser.purge_server(1))
    while len(archive.sql(seats)) == 20:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await archive.play(ending(99))
    assert not work.done()
    await work
    assert archive.sql(seats) == [(99,)]
    assert (await archive.statistics.standing(1, "mafiani", ADA)).games == 1


async def test_no_step_of_an_erasure_deletes_more_than_a_batch_and_a_new_start_finishes_it(
    archive, monkeypatch
):
    monkeypatch.setattr(eraser, "SEATS_AT_ONCE", 2)
    await archive.play(*map(ending, range(1, 8)))
    await archive.store.commit(ending(8))
    performed = f"SELECT table_id FROM performances WHERE user_id = {ADA}"
    await archive.eraser.request(ADA)
    assert len(archive.sql(performed)) == 7
    monkeypatch.setattr(eraser, "PAUSE_SECONDS", 3600)
    crashing = asyncio.create_task(archive.eraser.sweep(ADA))
    while len(archive.sql(performed)) == 7:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.1)
    crashing.cancel()
    assert len(archive.sql(performed)) == 5
    monkeypatch.setattr(eraser, "PAUSE_SECONDS", 0)
    await SqlEraser(archive.database).sweep()
    assert archive.sql(performed) == []


async def test_a_purge_takes_the_dm_channels_only_of_those_who_play_nowhere_else(archive):
    await archive.play(ending(1), ending(2, guild=2, users=(ADA, 8, 9)))
    for user in USERS:
        await archive.store.save_dm_channel(user, 77)
    await archive.eraser.purge_server(1)
    assert archive.sql("SELECT user_id FROM dm_channels") == [(ADA,)]
    assert await archive.eraser.note_servers((), 5) == {2: 5}
    assert await archive.eraser.note_servers((), 9) == {2: 5}


async def test_pronouns_neither_go_with_a_tutorial_nor_stay_for_one(archive):
    await archive.play(ending(1), ending(2, guild=NO_SERVER, users=(ADA, 8, 9)))
    for user in (ADA, 8):
        await archive.store.people.save_gender(user, Gender.SHE)
    for guild in (1, NO_SERVER):
        await archive.eraser.purge_server(guild)
        assert archive.sql("SELECT user_id FROM people") == [(8,)]

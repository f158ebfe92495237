"""A database that fails, and a game that does."""

import asyncio
import contextlib
import sqlite3
import sys

import pytest
import sqlalchemy as sa

from bot.core.commands import Choose
from bot.games.mafiani.game import MAFIANI
from bot.storage.sqlite import database
from tests.mishaps import (
    TOLD,
    first_day,
    forgive,
    is_free,
    query,
    scenario,
    seconds_left,
    town_wins,
    unfinished,
)
from tests.stage import answered
from tests.storage.places import copy_as_a_crash_leaves_it

CANNOT_WRITE = "The database cannot be written"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    """SQLite waits for a lock in real time."""
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)


@contextlib.contextmanager
def locked(stage):
    with contextlib.closing(sqlite3.connect(stage.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextlib.contextmanager
def gone(stage):
    aside = stage.database.rename(stage.database.with_name("aside"))
    yield
    assert not stage.database.exists()
    aside.rename(stage.database)


@contextlib.contextmanager
def full(stage):
    """The file cannot grow. A write in place, such as the heartbeat, still works."""

    def cap(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")

    def lift(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1000000")

    query(stage, "CREATE TABLE ballast (weight)")
    for name in ("events", "tables"):
        fill = "INSERT INTO ballast VALUES (zeroblob(100000))"
        query(stage, f"CREATE TRIGGER fill_{name} AFTER INSERT ON {name} BEGIN {fill}; END")
    sa.event.listen(sa.Engine, "commit", cap)
    try:
        yield
    finally:
        sa.event.remove(sa.Engine, "commit", cap)
        for name in ("events", "tables"):
            query(stage, f"DROP TRIGGER fill_{name}")
    sa.event.listen(sa.Engine, "commit", lift, once=True)


@pytest.mark.matrix
@pytest.mark.parametrize("trouble", [locked, full, gone])
@scenario
async def test_nothing_unstored_is_announced_and_play_resumes(stage, trouble):
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    left = seconds_left(table, ballot)
    with trouble(stage):
        await asyncio.sleep(2.5)
        shown = [message.text for message in table.messages()]
        await table.vote(ballot, {bob: ada})
        assert "is noted" in (await answered(cyril.select(await table.panel(cyril), "Dana"))).text
        assert "cannot save anything" in (await table.command(ada, "stop")).text
        elsewhere = stage.world.add_channel(stage.guild, "elsewhere")
        assert "cannot save anything" in (await answered(stage.person().slash(elsewhere, "mafiani new"))).text
        await asyncio.sleep(400)
        assert [message.text for message in table.messages()] == shown
        assert stage.world.messages(elsewhere) == []
    await table.sees(TOLD, seconds=35)
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Ada": ["Bob"], "Dana": ["Cyril"]}
    assert left - 7 <= seconds_left(table, ballot) <= left
    assert 1 <= forgive(stage, CANNOT_WRITE) < 25
    await stage.lobby([stage.person()], elsewhere)
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_lock_between_a_send_and_its_record_repeats_nothing_even_with_a_restart(stage):
    table = await stage.game("mC....")
    stage.local.nonce_seconds = 0
    with contextlib.ExitStack() as trouble:

        def lock(request):
            if request.method == "POST" and "was murdered" in str(request.body):
                stage.local.on_request.remove(lock)
                trouble.enter_context(locked(stage))

        stage.local.latency = 0.2
        stage.local.on_request.append(lock)
        await table.night(1, table.people[:1], table.people[5])
        await asyncio.sleep(400)
        await stage.stop_bot()
    await stage.start_bot()
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    assert seconds_left(table, ballot) > 290
    assert forgive(stage, CANNOT_WRITE) == 1
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_reactions_cleared_while_nothing_can_be_stored_do_not_pass_for_withdrawn_votes(stage):
    table, ballot = await first_day(stage)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    with locked(stage):
        stage.world.clear_reactions(ballot)
        await asyncio.sleep(20)
        await stage.stop_bot()
    await stage.start_bot()
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert forgive(stage, CANNOT_WRITE) == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
@scenario
async def test_no_vote_is_lost_in_a_crash_after_the_log_was_deleted(stage, tmp_path):
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    await answered(bob.select(await table.panel(bob), "Ada"))
    stage.database.with_name(f"{stage.database.name}-wal").unlink()
    await answered(cyril.select(await table.panel(cyril), "Ada"))
    crashed = copy_as_a_crash_leaves_it(stage.database, tmp_path / "crashed")
    await stage.stop_bot()
    stage.database = crashed
    await stage.restart()
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Bob", "Cyril"]}
    await table.vote(ballot, {table.people[3]: ada})
    await table.sees("The town wins")


async def two_games(stage):
    other = stage.world.add_channel(stage.guild, "other")
    return await first_day(stage), await first_day(stage, other)


@pytest.mark.slow
@scenario
async def test_an_exception_in_one_game_closes_it_and_leaves_the_other_alone(stage, monkeypatch):
    (broken, broken_ballot), (sound, ballot) = await two_games(stage)
    decide = MAFIANI.decide

    def trip(state, command, now, rng):
        if isinstance(command, Choose) and command.option == 3:
            raise RuntimeError("planted")
        return decide(state, command, now, rng)

    monkeypatch.setattr(MAFIANI, "decide", trip)
    await broken.vote(broken_ballot, {broken.people[0]: broken.people[2]})
    await sound.vote(ballot, {sound.people[1]: sound.people[0]})
    assert len(sound.tally(ballot)) == 1
    await broken.sees("this game cannot go on", seconds=15)
    await town_wins(sound, ballot)
    assert not sound.find(TOLD)
    assert unfinished(stage, broken.channel) == 0
    assert await is_free(stage, broken.people[1])
    assert forgive(stage, "planted") == 3


@pytest.mark.slow
@scenario
async def test_an_exception_in_one_game_after_a_restart_keeps_no_other_waiting(stage, monkeypatch):
    (broken, broken_ballot), (sound, ballot) = await two_games(stage)
    await broken.vote(broken_ballot, {broken.people[0]: broken.people[2]})
    await stage.stop_bot()
    choices = MAFIANI.choices

    def trip(view, seat):
        if any(3 in ballot.votes.values() for ballot in view.ballots):
            raise RuntimeError("planted")
        return choices(view, seat)

    monkeypatch.setattr(MAFIANI, "choices", trip)
    await stage.restart()
    await broken.sees("this game cannot go on", seconds=15)
    await town_wins(sound, ballot)
    assert forgive(stage, "planted") > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET data = '{' WHERE number = 3 AND table_id = ?",
        "UPDATE events SET kind = 'FromTheFuture' WHERE number = 3 AND table_id = ?",
        "UPDATE events SET version = 99 WHERE number = 3 AND table_id = ?",
        "DELETE FROM events WHERE kind = 'BallotOpened' AND table_id = ?",
    ],
    ids=["broken JSON", "unknown event", "unknown version", "missing events"],
)
@scenario
async def test_an_unreadable_journal_closes_only_its_own_game(stage, damage):
    (broken, _), (sound, ballot) = await two_games(stage)
    await stage.stop_bot()
    query(stage, damage, *query(stage, "SELECT id FROM tables WHERE channel = ?", broken.channel)[0])
    await asyncio.sleep(10)
    await stage.start_bot()
    await broken.sees("this game cannot go on", seconds=15)
    await town_wins(sound, ballot)
    assert unfinished(stage, broken.channel) == 0
    assert await is_free(stage, broken.people[1])
    assert forgive(stage, "The journal cannot be") == 1


@pytest.mark.slow
@scenario
async def test_a_table_of_a_game_that_this_release_lacks_is_left_in_the_database(stage):
    (foreign, _), (sound, ballot) = await two_games(stage)
    await stage.stop_bot()
    query(stage, "UPDATE tables SET game = 'future' WHERE channel = ?", foreign.channel)
    await asyncio.sleep(10)
    await stage.start_bot()
    await town_wins(sound, ballot)
    assert unfinished(stage, foreign.channel) == 1
    assert forgive(stage, "The journal cannot be") == 1

"""Several shards: in one bot on SQLite, and in two bots that share PostgreSQL."""

import asyncio
import re

import pytest

from bot.runtime import voter_input
from bot.runtime.cluster.shards import Shards
from tests.discord_ui.cluster.bots import move_to_shard_one, on_postgres, sessions, two_bots
from tests.discord_ui.panels import tap
from tests.mishaps import TOLD, calls, ends_at, forgive, query, repeats, scenario, seconds_left
from tests.monitoring.monitored import free_port, get
from tests.stage import HEARING, answered, until


def visit(stage, person, channel):
    """The same person, as a member of that channel's server too."""
    stage.world.simulator.admit(stage.world.simulator.guild_of(channel), person.id)


async def mafias_turn(stage, cast="mC....m"):
    table = await stage.game(cast)
    ballots = [await table.sees("Night 1. Who will", table.people[seat]) for seat in (0, 6)]
    await asyncio.sleep(4)
    return table, ballots


async def drop_shard(stage, number, resumable):
    gateway = stage.local.gateway
    (connection,) = (each for each in gateway._connections if each.shard and each.shard.number == number)
    shard = connection.shard
    gateway._closed_until = stage.world.now() + 20
    gateway._detach(connection)
    if not resumable:
        gateway._end(shard)
    await connection.socket.close(code=4000)


@scenario
async def test_one_process_runs_as_many_shards_as_discord_advises(stage):
    table = await stage.lobby(2)
    stage.local.shard_count = 3
    move_to_shard_one(stage)
    identifies = stage.local.identifies
    await stage.restart()
    await until(lambda: sessions(stage) == [(0, 3), (1, 3), (2, 3)], 20)
    assert stage.local.identifies == identifies + 3
    await table.press(stage.world.add_person(table.people[0].guild, "Zita"), "Join")
    await table.sees("Players: 3", seconds=5)
    other = await stage.game("mC..")
    await other.night(1, other.people[:1], other.people[3])


@pytest.mark.slow
@scenario
async def test_a_shard_that_drops_stops_its_own_games_and_shard_zero_stops_nights_too(stage):
    stage.local.shard_count = 2
    home, home_guild = move_to_shard_one(stage), stage.world.simulator.guilds()[0]
    await stage.restart()
    await until(lambda: len(sessions(stage)) == 2)
    near = await stage.game("mC..", home, [stage.world.add_person(home_guild, n) for n in "WXYZ"])
    await near.night(1, near.people[:1], near.people[3])
    day = await near.ballot(1)
    far, ballots = await mafias_turn(stage)

    day_ends = ends_at(near, day)
    await drop_shard(stage, 1, resumable=False)
    await far.sees(TOLD)
    assert (ends_at(near, day), near.find(TOLD)) == (day_ends, [])

    await asyncio.sleep(3)
    left = seconds_left(far, ballots[0])
    await drop_shard(stage, 0, resumable=False)
    await far.sees(TOLD, times=2)
    await near.sees(TOLD)
    await asyncio.sleep(2)
    assert seconds_left(far, ballots[0]) == pytest.approx(left, abs=4)
    forgive(stage, "Attempting a reconnect")


@on_postgres
@scenario
async def test_dm_reactions_clicks_commands_and_chat_reach_the_owner(stage):
    registered = len(calls(stage, "PUT", "/commands"))
    async with two_bots(stage):
        assert len(calls(stage, "PUT", "/commands")) == registered + 1
        # The stage's own bot and these two, neither of which was turned away for coming too soon.
        assert stage.local.identifies == 3
        table, (adas, gitas) = await mafias_turn(stage)
        ada, _, cyril, dana, emil, _, gita = table.people
        for line in ("one", "two", "three"):
            ada.say(ada.dm, line)
        await table.sees("three", gita, seconds=10)
        assert re.findall(r"Ada:\*\* (\w+)", table.text(gita)) == ["one", "two", "three"]
        assert "Night 1" in (await answered(cyril.slash(cyril.dm, "mafiani status"))).text
        for victim in (cyril, emil, dana):
            ada.react(adas, table.emoji(victim))
        panel = (await answered(gita.click(gitas, "My role"))).messages[0]
        await answered(gita.select(panel, "Dana"))
        await table.sees("Dana was murdered", seconds=45)
        assert query(stage, "SELECT * FROM parcels") == []
    assert [call.status for call in calls(stage, "POST", "/callback") if call.status >= 400] == []


@on_postgres
@scenario
async def test_what_comes_while_the_owner_is_down_is_acknowledged_and_kept_in_order(stage):
    async with two_bots(stage) as bots:
        table, (adas, gitas) = await mafias_turn(stage)
        ada, _, cyril, dana, emil, _, gita = table.people
        panel = (await answered(gita.click(gitas, "My role"))).messages[0]
        await bots.stop(1)
        # A reading of the ballot could not tell which of these came last.
        for victim in (cyril, emil, dana):
            ada.react(adas, table.emoji(victim))
        ada.say(ada.dm, "psst")
        pick, status = gita.select(panel, "Dana"), emil.slash(emil.dm, "mafiani status")
        await asyncio.sleep(2.9)
        assert pick.acknowledged and status.acknowledged
        await asyncio.sleep(10)
        await bots.start(1)
        assert "Night 1" in await until(lambda: status.text, 10)
        await table.sees("Dana was murdered", seconds=45)
        assert len(table.find("psst", gita)) == 1
        assert not table.find("choose again", ada)
        assert query(stage, "SELECT * FROM parcels") == []


@on_postgres
@pytest.mark.parametrize("cattani", ["answers", "is dead"])
@scenario
async def test_a_night_gets_its_time_back_while_shard_zero_is_down_and_a_day_goes_on(stage, cattani):
    async with two_bots(stage) as bots:
        table = await stage.game("mC....")
        ada, bob, cyril, dana, _, fany = table.people
        await table.night(1, [ada], bob if cattani == "is dead" else fany)
        await table.ballot(1)
        await bots.stop(0)
        await asyncio.sleep(20)
        voters = [person for person in table.people if person is not (bob if cattani == "is dead" else fany)]
        await table.day(1, [voter for voter in voters if voter is not cyril], cyril)
        assert not table.find(TOLD)

        await table.sees("Cattani wakes", times=2)
        if cattani == "answers":
            bob.react(await table.sees("Night 2. Who do", bob), table.emoji(ada))
        await asyncio.sleep(60)
        assert len(table.find("The mafia wake")) == 1
        await bots.start(0)
        told, woke = await table.sees(TOLD), await table.sees("The mafia wake", times=2)
        # The time to read and to repeat a move, whether or not there was a ballot to read.
        assert ((woke.id >> 22) - (told.id >> 22)) / 1000 == pytest.approx(10 + 10 + HEARING, abs=0.1)
        assert bool(table.find("Ada is mafia", bob)) == (cattani == "answers")
        await table.night(2, [ada], dana)
        assert repeats(stage) == []


@on_postgres
@scenario
async def test_a_person_is_alive_at_one_table_across_processes(stage):
    async with two_bots(stage) as bots:
        table = await stage.game("mC....")
        ada, _, cyril, dana, emil, fany = table.people
        for person in (dana, emil, fany):
            visit(stage, person, bots.home)
        refusal = await answered(fany.slash(bots.home, "mafiani new"))
        assert f"already playing in <#{table.channel}>" in refusal.text
        await table.night(1, [ada], fany)
        other = await stage.lobby([fany], bots.home)
        dms = len(table.messages(emil))
        assert "already playing" in (await other.press(emil, "Join")).text
        assert len(table.messages(emil)) == dms

        await answered(emil.slash(bots.home, "mafiani leave"))
        await other.press(emil, "Join")
        await other.sees("Players: 2", seconds=5)

        # Dead at one table and playing at another, she no longer hears the first one's graveyard.
        await table.day(1, [*table.people[:2], dana], cyril)
        cyril.say(cyril.dm, "heard")
        await table.sees("heard", fany, seconds=10)
        for _ in range(2):
            await other.press(stage.world.add_person(stage.world.simulator.guilds()[0], "Zita"), "Join")
        await other.start("Cm..")
        cyril.say(cyril.dm, "unheard")
        await asyncio.sleep(10)
        assert not table.find("unheard", fany)


@on_postgres
@scenario
async def test_forgetting_reaches_a_table_of_another_process(stage):
    async with two_bots(stage) as bots:
        table = await stage.game("mC..")
        dana = table.people[3]
        visit(stage, dana, bots.home)
        offer = (await answered(dana.slash(bots.home, "mafiani forget"))).messages[0]
        assert f"<#{table.channel}>" in (await answered(dana.click(offer, offer.buttons[0]))).text
        await table.command(stage.person(manager=True), "stop")
        await asyncio.sleep(70)
        for name in ("sitters", "claims", "dm_channels", "erasures", "parcels"):
            assert query(stage, f"SELECT * FROM {name} WHERE user_id = ?", dana.id) == []
        assert query(stage, "SELECT * FROM departures") == []


@on_postgres
@scenario
async def test_a_process_in_doubt_of_its_shards_calls_nobody(stage, monkeypatch):
    table = await stage.game("mC..")
    await asyncio.sleep(1)
    with monkeypatch.context() as doubt:
        doubt.setattr("bot.storage.postgres.database.Postgres.held", False)
        requests = len(stage.local.requests)
        await asyncio.sleep(10)
        assert stage.local.requests[requests:] == []
    await table.sees("Cattani wakes", seconds=2)


@on_postgres
@scenario
async def test_a_standby_says_so_and_serves_once_the_owner_has_stopped(stage):
    table = await stage.lobby(2)
    port = free_port()
    stage.config["monitoring"] = {"port": port}
    standby = stage.serve()
    try:
        await asyncio.sleep(6)
        assert (await get(port, "/health"), stage.local.identifies) == ((200, '{"state": "standby"}'), 1)
        await stage.stop_bot()
        await asyncio.sleep(3)
        assert await get(port, "/health") == (200, '{"state": "serving"}')
        await table.press(stage.person(), "Join")
        await table.sees("Players: 3", seconds=5)
    finally:
        standby.cancel()
        await asyncio.wait([standby])


def test_the_shares_of_the_global_limit_stay_within_it():
    processes = [Shards(7, (0,)), Shards(7, (1, 2)), Shards(7, (3, 4, 5, 6))]
    assert [shards.share(500) for shards in processes] == [71, 142, 285]


@on_postgres
@scenario(rules={"roles": ["hunter"], "deal_seconds": 3, "cattani_seconds": 12})
async def test_the_hunters_turn_waits_for_shard_zero_too(stage):
    async with two_bots(stage) as bots:
        table = await stage.game(["m", "C", "hunter", ".", ".", "."])
        ada, _, cyril, *_ = table.people
        await table.night(1, [ada], cyril)
        ballot = await table.sees("take down with you?", cyril)
        await asyncio.sleep(3)
        await bots.stop(0)
        cyril.react(ballot, table.emoji(ada))
        await asyncio.sleep(40)
        assert not table.find("holds fire")
        await bots.start(0)
        await table.sees("The town wins")


@on_postgres
@scenario
async def test_a_reaction_made_while_all_were_down_beats_one_that_was_handed_over(stage):
    async with two_bots(stage) as bots:
        table = await stage.game("mC....")
        ada, _, cyril, dana, *_ = table.people
        ballot = await table.sees("Night 1. Who will", ada)
        await asyncio.sleep(4)
        await bots.stop(1)
        ada.react(ballot, table.emoji(cyril))
        await asyncio.sleep(1)
        await bots.stop(0)
        ada.unreact(ballot, table.emoji(cyril))
        ada.react(ballot, table.emoji(dana))
        await asyncio.sleep(6)
        await bots.start(0, 1)
        assert "Dana was murdered" in (await table.sees("was murdered")).text
        assert query(stage, "SELECT count(*) FROM parcels") == [(0,)]


@on_postgres
@pytest.mark.parametrize("way", ["reaction", "ballot", "My role", "Your move"])
@scenario
async def test_a_vote_slowed_by_a_flood_keeps_its_row_until_it_is_stored(stage, monkeypatch, way):
    monkeypatch.setattr(voter_input, "MOST_REFILLED", 0)
    monkeypatch.setattr(voter_input, "FREE_CHANGES", 0)
    monkeypatch.setattr(voter_input, "SLOWDOWN_SECONDS", 3)
    count = "SELECT (SELECT count(*) FROM parcels), (SELECT count(*) FROM events WHERE kind = 'Voted')"
    async with two_bots(stage):
        table, (adas, _) = await mafias_turn(stage)
        ada = table.people[0]
        if way == "reaction":
            ada.react(adas, table.emoji(table.people[2]))
        elif way == "ballot":
            ada.click(adas, "Cyril")
        else:
            panel = await tap(ada, table.find("Your role", ada)[0], way)
            (ada.select if panel.options else ada.click)(panel, "Cyril")
        await asyncio.sleep(1.5)
        assert query(stage, count) == [(1, 0)]
        await asyncio.sleep(4)
        assert query(stage, count) == [(0, 1)]

import asyncio

import pytest

from bot.discord_ui.commands import privacy
from bot.storage.schema import metadata
from tests.discord_ui.commands.traces import forget, holding, knowing
from tests.discord_ui.short_games import shown, town_win, voice_game
from tests.mishaps import query, scenario


@scenario
async def test_a_person_is_erased_on_confirming_and_everyone_else_stays_whole(stage):
    table = await town_win(stage)
    ada, bob = table.people[:2]
    bobs = [await shown(table, bob, command) for command in ("stats", "history")]
    assert "Nothing was erased" in await forget(ada, "Keep it")
    assert knowing(stage, ada) == {
        "tables",
        "sitters",
        "scores",
        "performances",
        "ratings",
        "dm_channels",
        "people",
    }
    assert "achievements" in knowing(stage, table.people[3])

    assert "You are erased" in await forget(ada)
    assert knowing(stage, ada) == set()
    assert all(ada.id.to_bytes(8) not in file.read_bytes() for file in stage.database.parent.iterdir())
    assert [await shown(table, bob, command) for command in ("stats", "history")] == bobs
    assert "no finished game" in await shown(table, ada, "stats")

    await table.press(bob, "Rematch", table.ending)
    lobby = await table.sees("Players: 3")
    assert "• Bob 👑\n• Cyril\n• Dana\n" in lobby.text
    assert "Town 1\nWins: Bob 1, Cyril 1, Dana 1\n" in lobby.text + "\n"
    assert "🤖" not in lobby.text


@pytest.mark.slow
@scenario
async def test_someone_at_a_running_table_plays_on_and_is_erased_when_it_closes(stage):
    table = await stage.game("mC..")
    ada, bob, cyril, dana = table.people
    assert f"evening's score: <#{table.channel}>" in await forget(bob)
    await stage.restart()
    await table.night(1, [ada], dana)
    await table.day(1, [bob, cyril], ada)
    assert "Bob" in (await table.sees("The town wins")).text
    assert "no finished game" in await shown(table, bob, "stats")
    await asyncio.sleep(90)
    assert knowing(stage, bob) == set()
    assert "Rating **1,035**" in await shown(table, cyril, "stats")


@pytest.mark.slow
@scenario
async def test_a_score_in_an_open_lobby_goes_when_it_closes_and_a_later_game_counts(stage):
    table = await town_win(stage, [stage.person(), stage.person(), stage.person(), stage.person(locale="cs")])
    _, bob, _, dana = table.people
    await table.press(bob, "Rematch", table.ending)
    await table.press(dana, "Leave", await table.sees("Players: 4"))
    answer = await forget(dana, "Vymazat moje údaje", "zapomenout")
    assert f"skóre večera: <#{table.channel}>" in answer
    assert knowing(stage, dana) == {"scores", "erasures", "dm_channels"}
    await table.command(table.people[0], "stop")
    await asyncio.sleep(70)
    assert knowing(stage, dana) == set()
    await town_win(stage, table.people)
    assert "Citizen: 1 game" in await shown(table, bob, "stats", player=dana)


@pytest.mark.slow
@scenario
async def test_a_pending_unmute_outlasts_forgetting(stage):
    table, voice = await voice_game(stage)
    ada, fany = table.people[0], table.people[5]
    await table.night(1, [ada], fany)
    await asyncio.sleep(12)
    fany.leave_voice()
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(30)
    await forget(fany)
    assert (knowing(stage, fany), fany.muted) == ({"restraints"}, True)
    await stage.restart()
    fany.join_voice(voice)
    await asyncio.sleep(5)
    assert (knowing(stage, fany), fany.muted) == (set(), False)


@pytest.mark.slow
@scenario
async def test_relayed_chat_never_reaches_the_disk(stage):
    table = await stage.game("mC.....m")
    ada, hugo = table.people[0], table.people[7]
    await table.ballot(1, ada)
    ada.say(ada.dm, "Leave the gun, take the cannoli")
    await table.sees("cannoli", hugo)
    await stage.stop_bot()
    disk = b"".join(file.read_bytes() for file in stage.database.parent.iterdir())
    assert b"Hugo" in disk
    assert b"cannoli" not in disk


@pytest.mark.slow
@scenario
async def test_forgetting_is_limited_to_three_times_a_minute(stage):
    ada = stage.person()
    assert ["too fast" in await forget(ada) for _ in range(4)] == [False, False, False, True]


@pytest.fixture
def short_days(monkeypatch):
    """The gateway's heartbeats make real days slow even on a virtual clock."""
    monkeypatch.setattr(privacy, "DAY_SECONDS", 400)
    monkeypatch.setattr(privacy, "ROUND_SECONDS", 20)
    return 400


@pytest.mark.slow
@pytest.mark.matrix
@pytest.mark.parametrize("down", [False, True], ids=["running", "down"])
@scenario(storage={"retention_days": 2})
async def test_a_servers_data_goes_some_days_after_the_bot_is_removed(stage, short_days, down):
    await town_win(stage)
    query(stage, "INSERT INTO presets VALUES (?, 'mafiani', 'ours', '{}')", stage.guild)
    other = stage.world.add_guild("Corleone", 0)
    query(stage, "INSERT INTO presets VALUES (?, 'mafiani', 'theirs', '{}')", other)
    await stage.restart()
    if down:
        await stage.stop_bot()
    stage.world.kick_bot(stage.guild)
    if down:
        await stage.start_bot()
    await asyncio.sleep(short_days)
    await stage.restart()
    await asyncio.sleep(0.8 * short_days)
    assert holding(stage, stage.guild) >= {"tables", "ratings", "presets", "departures"}
    await asyncio.sleep(0.5 * short_days)
    assert {name for name in metadata.tables if query(stage, f"SELECT * FROM {name}")} == {
        "presets",
        "heartbeats",
    }
    assert query(stage, "SELECT name FROM presets") == [("theirs",)]


@pytest.mark.slow
@pytest.mark.parametrize("case", ["invited back", "invited back while down", "outage"])
@scenario(storage={"retention_days": 1})
async def test_a_return_in_time_or_an_outage_deletes_nothing(stage, short_days, case):
    query(stage, "INSERT INTO presets VALUES (?, 'mafiani', 'ours', '{}')", stage.guild)
    if case == "outage":
        stage.world.set_available(stage.guild, False)
    else:
        stage.world.kick_bot(stage.guild)
        await asyncio.sleep(short_days / 2)
        assert holding(stage, stage.guild) == {"presets", "departures"}
        if case.endswith("down"):
            await stage.stop_bot()
        stage.world.invite_bot_back(stage.guild)
        if case.endswith("down"):
            await asyncio.sleep(short_days)
            await stage.start_bot()
    await asyncio.sleep(2 * short_days)
    assert holding(stage, stage.guild) == {"presets"}

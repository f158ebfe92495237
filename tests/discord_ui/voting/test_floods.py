"""Floods, and each limit that docs/deployment.md states."""

import asyncio

import pytest

from bot.demo import fast_time
from bot.discord_ui.api import dms
from bot.discord_ui.commands import router
from bot.discord_ui.commands.joining import consent, opening
from bot.runtime import engine
from tests.mishaps import calls, first_day, query, scenario, seconds_left, stored_first_day, take_away
from tests.stage import answered


async def toggle(person, message, emoji, *, seconds, per_second):
    for _ in range(seconds * 10):
        for _ in range(per_second // 20):
            person.react(message, emoji)
            person.unreact(message, emoji)
        await asyncio.sleep(0.1)


def count(stage, rows):
    return query(stage, f"SELECT count(*) FROM {rows}")[0][0]


@pytest.mark.slow
@scenario
async def test_a_flood_of_reactions_is_merged_and_delays_no_other_table(stage):
    table, ballot = await stored_first_day(stage)
    other, other_ballot = await first_day(stage, stage.world.add_channel(stage.guild, "other"))
    ada, bob, cyril = table.people[:3]
    events, began = count(stage, "events"), fast_time.now()
    flood = asyncio.create_task(toggle(bob, ballot, "🐸", seconds=15, per_second=400))
    await asyncio.sleep(8)
    other.people[1].react(other_ballot, "🦊")
    await asyncio.sleep(0.1)
    assert len(other.tally(other_ballot)) == 1
    await table.vote(ballot, {cyril: ada})
    assert table.tally(ballot)["Ada"] == ["Cyril"]
    await flood
    await table.vote(ballot, {bob: ada})
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Cyril", "Bob"]}
    assert count(stage, "events") - events <= 35
    assert len(calls(stage, "PATCH", f"/{table.channel}/", began)) <= 20
    assert not [request for request in stage.local.requests if request.status == 429]


@scenario
async def test_a_flooders_last_choice_counts_at_the_deadline(stage):
    table, ballot = await stored_first_day(stage)
    await asyncio.sleep(seconds_left(table, ballot) - 41)
    await toggle(table.people[1], ballot, "🐸", seconds=40, per_second=20)
    table.people[1].react(ballot, "🦊")
    assert "Ada was executed" in (await table.sees("The verdict")).text


@pytest.mark.slow
@scenario
async def test_a_dead_players_flood_gets_one_reminder_and_does_not_hold_up_the_emoji(stage):
    take_away(stage, "manage_roles")
    table = await stage.game("mC....")
    fany = table.people[5]
    morning = await table.night(1, table.people[:1], fany)
    flood = asyncio.create_task(toggle(fany, morning, "👀", seconds=8, per_second=100))
    ballot = await table.ballot(1)
    await asyncio.sleep(5)
    assert len(table.fresh(ballot).reactions) == 5
    await flood
    assert len(table.find("even a reaction is a hint", fany)) == 1


@pytest.mark.slow
@scenario
async def test_a_ballot_buried_in_other_emoji_still_takes_votes_by_menu(stage):
    table = await stage.game("mC....")
    vandal = stage.person()

    def bury(request):
        if request.method == "POST" and "Who should the town" in str(request.body):
            for letter in range(20):
                vandal.react(table.messages()[-1], chr(ord("🇦") + letter))

    stage.local.on_request.append(bury)
    await table.night(1, table.people[:1], table.people[5])
    ballot = await table.ballot(1)
    await answered(table.people[1].select(await table.panel(table.people[1]), "Ada"))
    await asyncio.sleep(30)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert sum(request.status == 403 for request in stage.local.requests) == 1


@pytest.mark.slow
@scenario
async def test_spamming_lobbies_is_refused_and_leaves_nothing_stored(stage):
    ada, answers = stage.person(), []
    for _ in range(opening.LOBBIES_A_MINUTE + 2):
        answers.append((await answered(ada.slash(stage.channel, "mafiani new"))).text)
        await answered(ada.slash(stage.channel, "mafiani leave"))
    assert ["can open 5 lobbies a minute" in text for text in answers] == [False] * 5 + [True] * 2
    await stage.lobby(1, stage.world.add_channel(stage.guild, "other"))
    await asyncio.sleep(60)
    assert (count(stage, "tables"), count(stage, "posts")) == (1, 1)
    await stage.lobby([ada])


@scenario
async def test_too_many_clicks_are_refused_in_time_and_only_for_that_person(stage):
    table = await stage.lobby(1)
    bob = stage.person()
    replies = [bob.slash(table.channel, "mafiani status") for _ in range(router.REQUESTS + 20)]
    assert "is open" in (await table.command(table.people[0], "status")).text
    await asyncio.sleep(1)
    assert sum("too fast" in reply.text for reply in replies) == 20
    await asyncio.sleep(router.REQUESTS_SECONDS)
    assert "is open" in (await table.command(bob, "status")).text


@pytest.mark.slow
@scenario
async def test_joining_over_and_over_sends_only_so_many_dms(stage):
    table = await stage.lobby(1)
    bob = stage.person()
    for _ in range(consent.DM_TESTS_A_MINUTE):
        await table.press(bob, "Join")
        await table.press(bob, "Leave")
    assert "cannot test your direct messages" in (await table.press(bob, "Join")).text
    assert len(table.messages(bob)) == consent.DM_TESTS_A_MINUTE


@pytest.mark.slow
@scenario
async def test_a_queue_of_new_dms_that_is_too_long_is_refused_at_once(stage, monkeypatch):
    monkeypatch.setattr(dms, "LONGEST_WAIT_SECONDS", 1)
    table = await stage.lobby(1)
    await asyncio.sleep(10)
    replies = [stage.person().click(table.lobby, "Join") for _ in range(dms.OPEN_BURST + 5)]
    await asyncio.sleep(1)
    assert sum("cannot test your direct messages" in reply.text for reply in replies) == 3


@pytest.mark.slow
@scenario
async def test_a_table_too_many_is_refused(stage, monkeypatch):
    monkeypatch.setattr(engine, "MAX_TABLES", 1)
    await stage.lobby(1)
    reply = await answered(stage.person().slash(stage.world.add_channel(stage.guild, "other"), "mafiani new"))
    assert "as many games as I can" in reply.text


@pytest.mark.slow
@scenario
async def test_many_tables_at_once_stay_under_the_global_limit(stage):
    channels = [stage.world.add_channel(stage.guild, f"c{number}") for number in range(30)]
    lobbies = [await stage.lobby(1, channel) for channel in channels]
    for table in lobbies:
        for _ in range(3):
            table.people[0].click(table.lobby, "Add a computer")
    await asyncio.sleep(5)
    began = fast_time.now()
    for table in lobbies:
        table.people[0].click(table.fresh(table.lobby), "Start")
    await asyncio.sleep(10)
    assert all(table.find("The roles are dealt") for table in lobbies)
    assert sum(r.path.startswith("/channels/") for r in stage.local.requests if r.at >= began) > 50
    assert not [request for request in stage.local.requests if request.status == 429]

import asyncio

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.storage.calendar import SqlCalendar
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.commands.traces import forget, knowing
from tests.discord_ui.evening.evenings import (
    click,
    down_until,
    events,
    local,
    moment,
    pinged,
    plan,
    run_until,
)
from tests.discord_ui.short_games import murder
from tests.mishaps import query
from tests.stage import Table, answered, scenario

slow = pytest.mark.slow


@scenario
async def test_a_plan_is_shown_before_it_is_saved_and_opens_its_lobby(stage):
    ada, bob, cyril = (stage.person() for _ in range(3))
    understood = await answered(ada.slash(stage.channel, "mafiani plan", when="dnes ve 02:30"))
    assert "Tuesday, January 1, 2030, 02:30 (Europe/Prague)" in understood.text
    assert query(stage, "SELECT * FROM plans") == []
    channel, card = await plan(stage, ada, "dnes ve 02:30")
    for person, label in [(bob, "Sign up"), (cyril, "Sign up"), (bob, "Sign up"), (cyril, "I cannot come")]:
        await click(person, card, label)
    await channel.sees("Signed up: 2**\n• Ada\n• Bob", seconds=5)
    assert events(stage) == ["01-01 02:30"]
    await run_until("01-01 02:31")
    (reminder,), (lobby,) = channel.find("begins <t:"), channel.find("Players: 2")
    assert (local(reminder.at), local(lobby.at)) == ("01-01 02:00", "01-01 02:30")
    assert pinged(channel, "begins <t:") == pinged(channel, "There is a seat") == [["Ada", "Bob"]]
    assert "❔ Ada 👑\n❔ Bob" in lobby.text
    assert "has begun" in channel.fresh(card).text and channel.fresh(card).buttons == []
    assert query(stage, "SELECT * FROM plans") == query(stage, "SELECT * FROM sign_ups") == []


@slow
@scenario
async def test_a_month_of_weekly_evenings_keeps_its_hour_over_the_change_of_the_clocks(stage):
    people = [stage.person() for _ in range(4)]
    await down_until(stage, "03-14 12:00")
    channel, _ = await plan(stage, people[0], "každý pátek 20:00", "Save for every week")
    fridays = ["03-15", "03-22", "03-29", "04-05", "04-12"]
    for week, friday in enumerate(fridays, 1):
        await down_until(stage, f"{friday} 19:00")
        card = await channel.sees("Game night", times=week, seconds=30)
        assert "Signed up: 1" in card.text and events(stage)[-1] == f"{friday} 20:00"
        for person in people[1:]:
            await click(person, card, "Sign up")
        table = Table(stage, stage.channel, people)
        # A restart falls before, on and after the reminder and the start.
        for at in ("19:30", "20:00"):
            await asyncio.sleep(moment(f"{friday} {at}") - stage.world.simulator.now() + (week - 3) * 0.08)
            await stage.restart(1)
        table.lobby = await table.sees("Players: 4", seconds=30)
        call = await table.sees("There is a seat", seconds=30)
        for person in people:
            await click(person, call, "I'm here")
        await table.start("mC..")
        await murder(table, people[3])
        await table.day(1, people[1:3], people[0])
        await table.sees("The town wins")
        await asyncio.sleep(30)
    assert [local(m.at) for m in channel.find("The game has begun.")] == [f"{day} 20:00" for day in fridays]
    assert [local(m.at) for m in channel.find("begins <t:")] == [f"{day} 19:30" for day in fridays]
    assert len(channel.find("Game night")) == len(events(stage)) == len(fridays)


@slow
@pytest.mark.parametrize("step", ["message", "event", "stage"])
@scenario
async def test_a_step_that_was_done_but_not_noted_is_not_repeated(stage, monkeypatch, step):
    update, stuck = SqlCalendar.update, asyncio.Event()

    async def never_noted(calendar, plan, **values):
        if step in values and not stuck.is_set():
            stuck.set()
            await asyncio.Event().wait()
        await update(calendar, plan, **values)

    monkeypatch.setattr(SqlCalendar, "update", never_noted)
    channel, _ = await plan(stage, stage.person(), "03:00")
    await stuck.wait()
    await stage.restart(600)
    await run_until("01-01 03:01")
    assert [len(channel.find(words)) for words in ("Game night", "begins <t:", "Players: 1")] == [1, 1, 1]
    assert events(stage) == ["01-01 03:00"]


@slow
@scenario
async def test_plans_are_listed_moved_skipped_and_cancelled(stage):
    ada, bob = stage.person(), stage.person()
    channel, card = await plan(stage, ada, "friday 8pm", "Save for every week")
    await click(bob, card, "Sign up")
    assert "Only whoever planned it" in (await click(bob, card, "Change…")).text

    async def own_panel():
        listed = (await channel.command(ada, "plan")).messages[0]
        return (await answered(ada.select(listed, *listed.options))).messages[0]

    form = await click(ada, await own_panel(), "Another time…")
    understood = await answered(ada.submit(form, {"Day and time": "sobota 19:00"}))
    await click(ada, understood.messages[0], "Save for every week")
    await channel.sees("has moved", seconds=10)
    assert str(int(moment("01-05 19:00"))) in channel.fresh(card).text and events(stage) == ["01-05 19:00"]
    await click(ada, await own_panel(), "Skip this one")
    await asyncio.sleep(5)
    assert pinged(channel, "has moved") == pinged(channel, "The game night of") == [["Ada", "Bob"]]
    assert (
        events(stage) == [] and str(int(moment("01-12 19:00"))) in (await channel.command(bob, "plan")).text
    )
    await click(ada, await own_panel(), "Cancel for good")
    await asyncio.sleep(5)
    assert "Nothing is planned" in (await channel.command(bob, "plan")).text


@slow
@pytest.mark.parametrize(
    ("back", "words"), [("01-01 03:00", "Players: 1"), ("01-01 05:00", "I could not open the lobby for")]
)
@scenario
async def test_after_an_outage_the_lobby_opens_late_or_the_people_are_told(stage, back, words):
    channel, _ = await plan(stage, stage.person(), "02:30")
    await down_until(stage, back)
    assert len(channel.find(words)) == 1 and channel.find("begins <t:") == []
    assert len(channel.messages()) == 2 + (words == "Players: 1")


@slow
@pytest.mark.parametrize("rematch", [False, True])
@scenario
async def test_a_plan_waits_for_the_channels_game_and_joins_its_rematch(stage, rematch):
    channel, _ = await plan(stage, stage.person("Zora"), "in 2 minutes")
    table = await stage.game("mC..")
    await murder(table, table.people[3])
    await channel.sees("a game is still running here")
    await table.day(1, table.people[1:3], table.people[0])
    if rematch:
        await table.press(table.people[1], "Rematch", await table.sees("The town wins"))
    assert "❔ Zora" in (await table.sees("Players: 5" if rematch else "Players: 1", seconds=200)).text
    assert len(channel.find("still running")) == 1


@slow
@scenario
async def test_whoever_signed_up_ahead_of_the_announcement_hears_of_a_cancellation(stage):
    ada, bob = stage.person(), stage.person()
    channel, _ = await plan(stage, ada, "in 2 minutes", "Save for every week")
    await channel.sees("has begun")
    for person, label in [(bob, "Sign up"), (ada, "Skip this one")]:
        listed = (await channel.command(person, "plan")).messages[0]
        await click(person, (await answered(person.select(listed, *listed.options))).messages[0], label)
    await channel.sees("The game night of", seconds=10)
    assert pinged(channel, "The game night of") == [["Ada", "Bob"]]


@slow
@scenario
async def test_the_servers_zone_counts_and_an_event_is_not_needed(stage):
    stage.world.set_bot_permissions(
        stage.guild, INVITE.value & ~discord.Permissions(create_events=True).value
    )
    boss = stage.person(manager=True)
    settings = (await answered(boss.slash(stage.channel, "mafiani settings"))).messages[0]
    await answered(boss.submit(await click(boss, settings, "Hours and time zone"), {"text2": "Londýn"}))
    _, card = await plan(stage, boss, "tomorrow 8pm")
    assert str(int(moment("01-02 21:00"))) in card.text and events(stage) == []
    assert [each for each in stage.local.requests if each.status == 403] == []


@slow
@scenario
async def test_what_cannot_be_planned_is_explained(stage):
    ada = stage.person()
    channel = Table(stage, stage.channel, [ada])
    for typed, words in [
        ("někdy **", "no day and time in “někdy \\*\\*”"),
        ("1.1.2020 20:00", "must lie ahead"),
    ]:
        assert words in (await channel.command(ada, "plan", when=typed)).text
    answers = []
    for hour in (18, 18, 19, 20, 21):
        understood = (await channel.command(ada, "plan", when=f"{hour}:00")).messages[0]
        await asyncio.sleep(2)
        answers.append((await click(ada, understood, "Save for once")).text)
    assert ["is planned." in each for each in answers] == [True, False, True, True, False]
    assert "for that time already" in answers[1] and "3 plans" in answers[4]


@slow
@scenario
async def test_a_deleted_message_comes_back_and_a_deleted_channel_ends_the_plan(stage):
    ada, bob = stage.person(), stage.person()
    channel, card = await plan(stage, ada, "friday 8pm", "Save for every week")
    stage.world.delete_message(card)
    listed = (await channel.command(bob, "plan")).messages[0]
    await click(bob, (await answered(bob.select(listed, *listed.options))).messages[0], "Sign up")
    await channel.sees("Signed up: 2", seconds=10)
    stage.world.delete_channel(stage.channel)
    await down_until(stage, "01-04 19:45")
    assert query(stage, "SELECT * FROM plans") == events(stage) == []


@slow
@scenario
async def test_forgetting_takes_a_person_out_of_every_plan(stage):
    ada, bob = stage.person(), stage.person()
    channel, card = await plan(stage, ada, "04:00", "Save for every week")
    await click(bob, card, "Sign up")
    assert knowing(stage, ada) == {"plans", "sign_ups"}
    await forget(ada)
    assert knowing(stage, ada) == set()
    await run_until("01-01 03:00")
    assert "Ada" not in channel.fresh(card).text
    assert "❔ Bob 👑" in (await channel.sees("Players: 1", seconds=4000)).text


@on_postgres
@scenario
async def test_a_plan_fires_once_when_its_shard_changes_hands(stage):
    async with two_bots(stage) as bots:
        channel, card = await plan(stage, stage.person(), "in 2 minutes")
        await click(stage.person(), card, "Sign up")
        await channel.sees("Players: 2", seconds=130)
        await bots.stop(1)
        await asyncio.sleep(6)
        await bots.start(1)
        await asyncio.sleep(15)
        assert [len(channel.find(words)) for words in ("Players: 2", "There is a seat", "has begun")] == [
            1,
            1,
            1,
        ]

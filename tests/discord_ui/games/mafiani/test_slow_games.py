"""Fixed hours, typed votes, the history of votes and last wills."""

import asyncio

import pytest

from bot.games.mafiani.settings import PACES
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.commands.traces import forget, holding
from tests.discord_ui.evening.evenings import click, down_until, local, pinged, run_until
from tests.discord_ui.menus import pick
from tests.discord_ui.short_games import murder
from tests.stage import answered, scenario

slow = pytest.mark.slow


async def vote(table, person, typed):
    """The dead cannot write in the channel."""
    channel = table.channel if person.can_speak(table.channel) else person.dm
    return await answered(person.slash(channel, "mafiani vote", player=typed))


async def write_will(table, person, text):
    form = await click(person, await table.panel(person), "My last will")
    return await answered(person.submit(form, {"text": text}))


@slow
@scenario
async def test_a_game_of_ten_days_keeps_its_hours_through_restarts_and_the_change_of_the_clocks(stage):
    await down_until(stage, "03-25 21:00")
    table = await stage.lobby(12)
    host, cattani, *_ = people = table.people
    await pick(host, (await table.press(host, "Settings")).messages[0], "Daily pace")
    await table.sees("The day ends at 20:00 (Europe/Prague).", seconds=5)
    await table.start("mCmm........")
    await table.sees("With you in the mafia: 🐸 Cyril and 🐼 Dana.", host, seconds=10)
    days = [*(f"03-{day}" for day in range(26, 32)), *(f"04-0{day}" for day in range(1, 5))]
    suspects = [*people[5:], people[3], people[2], host]
    await table.sees("Night 1. Palermo")
    for number, (day, suspect) in enumerate(zip(days, suspects, strict=True), 1):
        if number == 1:
            cattani.react(await table.ballot(1, cattani), table.emoji(host))
            await table.sees("Ada is mafia", cattani, seconds=5)
        # The bot is down for most of each turn, in stretches that leave more time than they take.
        for hour in ("01:00", "04:00", "05:45", "06:45", "07:15", "07:35", "07:45", "07:52"):
            await down_until(stage, f"{day} {hour}")
        await table.ballot(number)
        await vote(table, cattani, suspect.name.lower())
        for person in people:
            if person is not cattani:
                await vote(table, person, suspect.name)
        for hour in ("13:50", "16:50", "18:20", "19:05", "19:30", "19:43", "19:51"):
            await down_until(stage, f"{day} {hour}")
        await run_until(f"{day} 20:01")
    assert [local(m.at) for m in table.find("Palermo wakes")] == [f"{day} 08:00" for day in days]
    assert [local(m.at) for m in table.find("was executed")] == [f"{day} 20:00" for day in days]
    assert len(table.find("The town wins")) == 1
    assert len(table.find("The night will not last")) == 10
    assert (
        pinged(table, "The night will not last")[0]
        == pinged(table, "Palermo wakes")[0]
        == [p.name for p in people]
    )


@scenario
async def test_a_vote_by_name_at_the_usual_pace(stage):
    table = await stage.game(
        "mC...", people=[stage.person(n) for n in ("Ada", "Žofie", "Jana", "Jan", "Janek")]
    )
    ada, zofie, jana, jan, janek = table.people
    assert "not voting just now" in (await vote(table, ada, "Jana")).text
    await murder(table, jan)
    ballot = await table.ballot(1)
    offered = await answered(jana.type_into(table.channel, "mafiani vote", "player", "ja"))
    assert list(offered.suggestions) == ["🐸 Jana", "🦁 Janek"]
    assert "Your vote: 🦁 Janek" in (await vote(table, jana, offered.suggestions["🦁 Janek"])).text
    assert "Jan is not on this ballot" in (await vote(table, jana, "jan")).text
    assert "no vote on this ballot" in (await vote(table, jan, "Ada")).text
    await vote(table, ada, "zof")
    await vote(table, janek, f"<@{zofie.id}>")
    unsure = await vote(table, zofie, "Adda")
    assert "not sure" in unsure.text and unsure.messages[0].buttons == ["Ada", "Your move"]
    await click(zofie, unsure.messages[0], "Ada")
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Ada": ["Žofie"], "Žofie": ["Ada", "Janek"], "Janek": ["Jana"]}
    assert "🐻 Žofie **2** · 🦊 Ada **1**" in (await table.command(jana, "status")).text


@slow
@pytest.mark.parametrize("secret", [False, True])
def test_the_history_shows_every_public_vote_and_no_secret_one(secret):
    @scenario(rules={"secret_votes": secret, "day_seconds": 40})
    async def play(stage):
        table = await stage.game("mC....")
        ada, bob, cyril, dana, *_ = table.people
        await table.ballot(1)
        for voter, name in [(bob, "Ada"), (bob, "Emil"), (cyril, "Emil")]:
            await vote(table, voter, name)
        await table.ballot(2)
        await vote(table, ada, "Bob")
        status = await table.command(dana, "status")
        today = await click(dana, status.messages[0], "History of votes")
        assert ("🦊 Ada → 🐻 Bob" in today.text) == ("Bob **1**" in status.text) == (not secret)
        first = await answered(dana.select(today.messages[0], "Day 1"))
        assert "Emil · **2 votes**" in first.text
        cast = [line.partition("> ")[2] for line in first.text.splitlines() if "→" in line]
        assert cast == ([] if secret else ["🐻 Bob → 🦊 Ada", "🐻 Bob → 🦁 Emil", "🐸 Cyril → 🦁 Emil"])

    play()


@slow
@scenario(rules={"last_wills": True})
async def test_a_will_is_secret_until_the_death_and_is_gone_with_the_game_or_its_writer(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, *others = table.people
    await asyncio.sleep(3)
    seen = [each for each in stage.world.history if each.channel_id == table.channel and not each.owner_id]
    for person, text in [
        (bob, "draft"),
        (bob, "# Ada did it\n@everyone [x](https://a.b)"),
        (cyril, "Farewell"),
        (dana, "Unread"),
    ]:
        assert "Saved" in (await write_will(table, person, text)).text
    assert [
        each for each in stage.world.history if each.channel_id == table.channel and not each.owner_id
    ] == seen
    await forget(cyril)
    assert holding(stage, "Farewell") == set()
    await stage.restart()
    form = await click(bob, await table.panel(bob), "My last will")
    await murder(table, bob)
    will = await table.sees("Bob left a last will", seconds=5)
    assert (
        will.text.replace("\u200b", "").endswith("> # Ada did it\n> @everyone \\[x\\](https://a.b)")
        and not will.pings
    )
    assert "nothing has been saved" in (await answered(bob.submit(form, {"text": "Too late"}))).text
    await table.day(1, [ada, dana, *others], cyril)
    await table.day(2, [dana, *others], ada)
    await asyncio.sleep(30)
    assert len(table.find("last will")) == 1 and holding(stage, "did it", "Unread") == set()


@slow
@scenario
async def test_any_length_and_any_hour_can_be_typed(stage):
    table = await stage.lobby(1)
    (host,) = table.people
    settings = (await table.press(host, "Settings")).messages[0]

    async def fill(form, values):
        return (await answered(host.submit(await click(host, settings, form), values))).text

    assert "as in the classic game" in await fill("Lengths of turns", {})
    assert "A day: I cannot use “7”" in await fill("Lengths of turns", {"A day": "7"})
    assert "I cannot use" in await fill("Lengths of turns", {"A day": "8 days"})
    changed = await fill("Lengths of turns", {"A day": "7 min", "Cattani's turn": "20 s"})
    assert "Cattani 20 seconds, day 7 minutes" in changed
    assert "no time of day" in await fill("Hours and time zone", {"text": "25"})
    assert "such as Europe/Bratislava" in await fill("Hours and time zone", {"text2": "Bratislav"})
    changed = await fill("Hours and time zone", {"text": "9pm", "text2": "bratislava"})
    assert "The day ends at 21:00 (Europe/Bratislava)" in changed and "run-off 2 hours" in changed


@on_postgres
@scenario(rules=PACES["quick"] | {"first_phase": "day"})
async def test_a_vote_typed_in_a_dm_reaches_a_table_on_another_shard(stage):
    async with two_bots(stage):
        table = await stage.game("mC..")
        ada = table.people[0]
        await table.ballot(1)
        assert list((await answered(ada.type_into(ada.dm, "mafiani vote", "player", "bo"))).suggestions) == [
            "🐻 Bob"
        ]
        assert "Your vote: 🐻 Bob" in (await answered(ada.slash(ada.dm, "mafiani vote", player="bob"))).text

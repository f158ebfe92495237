"""Talking to the computers on Discord, by buttons and by mentions."""

import asyncio
from types import SimpleNamespace

import pytest
from discord.utils import snowflake_time

from bot.demo.page.actions import Say
from bot.discord_ui.views import seats
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.commands.traces import forget, holding, knowing
from tests.mishaps import query
from tests.stage import answered, label_on, scenario

# The first computer is a mafioso.
CAST = ".mC...m"


async def seated(stage, cast=CAST, people=1):
    table = await stage.lobby(people)
    for _ in cast[len(table.people) :]:
        await table.press(table.people[0], label_on(table.lobby, "button-add-computer"))
    await table.start(cast)
    table.names = dict(query(stage, "SELECT seat, name FROM sitters"))
    return table


def mention(table, person, line):
    return person.say(table.channel, f"<@{table.world.bot_id}> {line}")


def said_by_bot(table):
    return "\n".join(m.text for m in table.messages() if m.payload["author"]["id"] == str(table.world.bot_id))


async def tap(person, message, *labels):
    for label in labels:
        (button,) = (each for each in message.buttons if label in each)
        message = (await answered(person.click(message, button))).messages[0]
    return message


@scenario(rules={"first_phase": "day"})
async def test_a_question_by_buttons_is_answered_once_though_the_bot_restarts(stage):
    table = await seated(stage)
    (ada,), ballot = table.people, await table.ballot(1)
    assert "Computers hear only what you address to me" in ballot.text
    panel = await tap(ada, ballot, "Ask a computer", table.names[2], "Vote with me", table.names[4])
    assert "The answer comes in the channel" in panel.text
    assert not table.find("Vote against")
    await stage.restart()
    said = await table.sees(f"Vote against {seats.emoji(4)}", seconds=20)
    assert f"\n**{seats.emoji(2)} {table.names[2]} 🤖:**" in said.text
    await asyncio.sleep(10)
    assert len(table.find("Vote against")) == 1


@scenario(language="cs", rules={"first_phase": "day"})
async def test_typed_lines_are_shown_as_understood_and_never_kept(stage):
    table = await seated(stage)
    (ada,), name = table.people, table.names[2]
    await table.sees("Boti slyší")
    await asyncio.sleep(6)
    # As the demo's page sends it.
    line = f"@mafiani ja sem katany a {name} je mafian protoze xyzzy"
    Say(do="say", channel=table.channel, text=line).perform(SimpleNamespace(person=ada))
    assert name in (await table.sees("„Jsem Cattani.“", seconds=2)).text
    answer = await table.sees("„Podezřívám tebe.“", seconds=5)
    ada.say(table.channel, "co tvrdíš xyzzy?", reply_to=answer)
    assert f"→ {seats.emoji(2)}" in (await table.sees("„Co tvrdíš?“", seconds=5)).text
    ada.say(table.channel, "nejsem mafián", reply_to=await table.sees("Boti slyší"))
    await table.sees("Ada k mafii nepatří", seconds=2)
    assert "xyzzy" not in said_by_bot(table) + table.text(ada)
    await stage.stop_bot()
    assert not any(b"xyzzy" in file.read_bytes() for file in stage.database.parent.glob("bot.db*"))


@scenario(rules={"first_phase": "day"})
async def test_a_claim_and_a_request_in_one_line_are_both_heard(stage):
    table = await seated(stage)
    (ada,), names = table.people, table.names
    await table.ballot(1)
    await asyncio.sleep(6)
    mention(table, ada, f"I am Cattani, vote {names[4]}")
    await table.sees("Ada claims", seconds=2)
    await table.sees(f"Vote against {seats.emoji(4)}", seconds=10)
    mention(table, ada, f"I am Cattani. {names[3]}, what do you think of {names[5]}?")
    said = await table.sees(f"Do you suspect {seats.emoji(5)}", seconds=10)
    assert f"→ {seats.emoji(3)}" in said.text
    assert len(table.find("Ada claims")) == 1


@scenario
async def test_small_talk_with_a_partner_is_no_plan_and_is_not_answered_with_one_twice(stage):
    table = await seated(stage, "m.C...m")
    (ada,) = table.people
    await table.sees("Night 1. Who will", ada)
    ada.say(ada.dm, f"hi {table.names[7]}")
    await table.sees("“What is the plan?”", ada, seconds=5)
    ada.say(ada.dm, "thanks")
    await table.sees("Your partner understands", ada, seconds=5)
    assert len(table.find("🤖:**", ada)) == 1


@scenario(rules={"first_phase": "day"})
async def test_what_discord_blanks_is_not_heard_and_the_writer_learns_how_to_be(stage):
    table = await seated(stage)
    (ada,) = table.people
    remark = await table.sees("🤖:**")
    await asyncio.sleep(1)
    ada.say(table.channel, "I am Cattani")
    mention(table, stage.person(), "I am Cattani")
    await asyncio.sleep(1)
    assert not table.find("did not understand")
    role = stage.world.simulator.member(stage.guild, stage.world.bot_id)["roles"][0]
    ada.say(table.channel, f"<@&{role}> I am Cattani")
    await table.sees("did not understand", seconds=2)
    ada.say(table.channel, "I am Cattani", reply_to=remark, ping=False)
    await table.sees("did not understand", ada, seconds=2)
    mention(table, ada, "I am Cattani " * 20)
    await table.sees("200 characters", ada, seconds=5)
    assert len(table.find("did not understand")) == 1
    assert "Ada claims" not in table.text()


@pytest.mark.slow
@scenario(rules={"first_phase": "day"})
async def test_a_flood_of_questions_leaves_room_in_the_channel(stage):
    table = await seated(stage, "...Cmm...", people=3)
    ada, ballot = table.people[0], await table.ballot(1)
    for line in ("why?", "whom do you suspect?", "who are you?") * 5:
        for person in table.people:
            mention(table, person, line)
        await asyncio.sleep(2)
    await table.sees("still waiting for their answers", ada, seconds=1)
    own = [
        m
        for m in table.messages()
        if m.id > ballot.id and m.payload["author"]["id"] == str(stage.world.bot_id)
    ]
    times = [snowflake_time(message.id).timestamp() for message in own]
    # One place in the channel's five is always left for an announcement.
    assert min(later - earlier for earlier, later in zip(times, times[4:], strict=False)) > 5
    assert len(table.find(" → ")) >= 8


@pytest.mark.slow
@scenario
async def test_the_dead_are_not_heard(stage):
    table = await seated(stage, "m.C..", [stage.person(), stage.person(admin=True)])
    ada, bob = table.people
    await table.night(1, [ada], bob)
    ballot = await table.ballot(1)
    await asyncio.sleep(6)
    mention(table, bob, "Ada is mafia")
    mention(table, bob, "whom do you suspect?")
    assert "Only living players" in (await table.press(bob, "Ask a computer", ballot)).text
    await asyncio.sleep(5)
    assert not table.find("Bob claims") + table.find("Bob →")


@scenario
async def test_a_mafioso_is_answered_by_a_computer_partner_in_secret(stage):
    table = await seated(stage, "m.C...m")
    (ada,) = table.people
    ballot = await table.sees("Night 1. Who will", ada)
    assert "Write here to talk" in ballot.text
    await asyncio.sleep(2)
    before = said_by_bot(table)
    ada.say(ada.dm, f"let's kill {table.names[5]}")
    said = await table.sees(f"I suggest {seats.emoji(5)}", ada, seconds=2)
    assert f"{table.names[7]} 🤖:**" in said.text
    assert seats.emoji(5) in (await tap(ada, ballot, "Ask your partner", "Whom would you pick")).text
    mention(table, ada, "whom do you suspect?")
    await table.sees("only while it debates", ada, seconds=2)
    assert said_by_bot(table) == before
    await stage.restart(1)
    assert table.names[5] in (await table.sees("was murdered")).text


@pytest.mark.slow
@scenario
async def test_forgetting_leaves_nothing_of_someone_who_questioned_computers(stage):
    table = await seated(stage, "m.C...m", [stage.person("Zdislava")])
    (asker,) = table.people
    await table.sees("Night 1. Who will", asker)
    asker.say(asker.dm, f"let's kill {table.names[5]} xyzzy")
    await table.sees(f"I suggest {seats.emoji(5)}", asker, seconds=5)
    ballot = await table.ballot(1)
    await tap(asker, ballot, "Ask a computer", table.names[7], "Vote with me", table.names[4])
    await table.sees(f"Vote against {seats.emoji(4)}", seconds=30)
    mention(table, asker, f"{table.names[7]}, whom do you suspect? xyzzy")
    await table.sees("“Whom do you suspect?”", seconds=30)

    await forget(asker)
    await stage.restart()
    await table.command(asker, "stop")
    await asyncio.sleep(90)
    # The questions stay in the journal, where they name only a seat.
    assert len(query(stage, "SELECT * FROM events WHERE kind = 'Asked'")) == 3
    assert (knowing(stage, asker), holding(stage, "xyzzy")) == (set(), set())


@scenario(rules={"first_phase": "day"})
async def test_a_table_of_people_hears_nothing_of_it(stage):
    table = await stage.game("mC..")
    ballot = await table.ballot(1)
    await asyncio.sleep(10)
    calls = len(stage.local.requests)
    mention(table, table.people[0], "I am Cattani")
    await asyncio.sleep(3)
    assert len(stage.local.requests) == calls
    assert "omputer" not in ballot.text + "".join(ballot.buttons)


@on_postgres
@scenario
async def test_both_ways_of_asking_work_where_another_process_hears_the_dms(stage):
    async with two_bots(stage):
        table = await seated(stage, "m.C...m")
        (ada,) = table.people
        await table.sees("Night 1. Who will", ada)
        ada.say(ada.dm, "who is Cattani?")
        await table.sees("“Who is Cattani?”", ada, seconds=10)
        await table.ballot(1)
        mention(table, ada, f"{table.names[7]}, whom do you suspect?")
        await table.sees("“Whom do you suspect?”", seconds=10)

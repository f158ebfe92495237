"""The tutorial, as a newcomer plays it."""

import asyncio
import re

import pytest

from bot.demo import fast_time
from bot.discord_ui.games.mafiani import call_rate
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.commands.traces import forget, knowing
from tests.mishaps import query
from tests.stage import Table, answered, scenario

# Seconds in which a newcomer reads a step and finds its button.
READING = 15


class Pupil:
    def __init__(self, stage, **traits):
        self.person = stage.person(**traits)
        self.stage, self.dms = stage, Table(stage, self.person.dm, [self.person])

    async def begin(self, command="tutorial"):
        return await answered(self.person.slash(self.stage.channel, f"mafiani {command}"))

    async def step(self, number):
        """In any language."""
        message = await self.dms.sees(f"🎓 {'Krok' if self.person.locale == 'cs' else 'Step'} {number}")
        await asyncio.sleep(READING)
        return self.dms.fresh(message)

    async def press(self, message, label):
        return (await answered(self.person.click(self.dms.fresh(message), label))).messages

    async def investigate(self):
        """Returns the mafioso's name and the citizen's, as the answer and the morning show them."""
        ballot = await self.step(2)
        asked, *others = (label.removesuffix(" 🤖") for label in ballot.buttons if "🤖" in label)
        await self.press(ballot, f"{asked} 🤖")
        morning = await self.step(3)
        (other,) = (name for name in others if name not in morning.text)
        hit = self.dms.find(f"{asked} 🤖 · mafi")
        return (asked, other) if hit else (other, asked)

    async def vote(self, name):
        call = await self.step(5)
        (panel,) = await self.press(call, call.buttons[0])
        await answered(self.person.click(panel, f"{name} 🤖"))


@scenario
async def test_a_newcomer_is_walked_through_a_whole_game_in_about_three_minutes(stage):
    lobby, pupil = await stage.lobby(1), Pupil(stage)
    began, channel = fast_time.now(), [(m.id, m.text) for m in lobby.messages()]
    assert f"https://discord.com/channels/@me/{pupil.person.dm}" in (await pupil.begin()).text
    mafioso, _ = await pupil.investigate()
    (form,) = await pupil.press(await pupil.step(4), "Make a claim")
    (form,) = (await answered(pupil.person.click(form, "Someone is mafia…"))).messages
    await answered(pupil.person.select(form, f"{mafioso} 🤖"))
    pupil.person.say(pupil.person.dm, "It is you!")
    await pupil.dms.sees("the computers understand short lines")
    await pupil.vote(mafioso)
    ending = await pupil.dms.sees("The town wins")

    assert 150 < fast_time.now() - began < 210
    assert re.findall(r"Step (\d) of 6", pupil.dms.text()) == list("123456")
    assert "type `/mafiani new`" in ending.text
    assert "Rematch" not in ending.buttons
    assert f"<#{pupil.person.dm}>" not in pupil.dms.text()
    assert [(m.id, m.text) for m in lobby.messages()] == channel
    for counted in ("results", "performances", "ratings"):
        assert query(stage, f"SELECT * FROM {counted}") == []


@pytest.mark.slow
@scenario
async def test_in_czech_with_a_wrong_vote_by_reaction_and_a_restart_at_each_step(stage):
    pupil = Pupil(stage, locale="cs")
    await pupil.begin("výuka")
    await stage.restart()
    await pupil.step(2)
    await stage.restart()
    mafioso, citizen = await pupil.investigate()
    ballot = await pupil.step(5) and await pupil.step(4)
    emoji = {name: re.search(rf"^(.) {name}", ballot.text, re.MULTILINE)[1] for name in (mafioso, citizen)}
    await stage.stop_bot()
    pupil.person.react(ballot, emoji[citizen])
    await stage.restart()
    await pupil.dms.sees("Vedle")
    await pupil.press(await pupil.dms.sees("🔎 2. noc"), f"{mafioso} 🤖")
    ending = await pupil.step(6)
    assert "Vítězí mafiáni" in ending.text
    assert "`/mafiani nová`" in ending.text
    assert re.findall(r"Krok (\d)", pupil.dms.text()) == list("123456")
    await asyncio.sleep(10)
    await forget(pupil.person, "Vymazat moje údaje", "zapomenout")
    assert knowing(stage, pupil.person) == set()


@pytest.mark.slow
@scenario
async def test_it_needs_dms_runs_once_and_gives_way_to_a_real_game(stage):
    lobby, pupil = await stage.lobby(1), Pupil(stage)
    assert "already playing" in (await lobby.command(lobby.people[0], "tutorial")).text
    pupil.person.dms_open = False
    assert "type `/mafiani tutorial` again" in (await pupil.begin()).text
    pupil.person.dms_open = True
    await pupil.begin()
    assert "still running" in (await pupil.begin()).text
    await lobby.press(pupil.person, "Join")
    await lobby.sees("Players: 2", seconds=5)
    await pupil.dms.sees("has ended early", seconds=5)


@pytest.mark.slow
@on_postgres
@scenario
async def test_it_can_be_asked_for_on_any_shard(stage):
    async with two_bots(stage):
        lobby, pupil = await stage.lobby(1), Pupil(stage)
        assert "has begun" in (await pupil.begin()).text
        await pupil.investigate()
        assert "still running" in (await lobby.press(pupil.person, "Join")).text
        await lobby.command(pupil.person, "leave")
        await pupil.dms.sees("has ended early", seconds=5)


@pytest.mark.slow
@scenario(storage={"retention_days": 0})
async def test_typed_in_a_dm_and_left_unplayed_it_leaves_nothing_behind(stage):
    pupil = Pupil(stage)
    await answered(pupil.person.slash(pupil.person.dm, "mafiani tutorial"))
    await pupil.dms.sees("has ended early", seconds=400)
    await asyncio.sleep(5)
    await stage.restart()
    await asyncio.sleep(5)
    assert knowing(stage, pupil.person) == set()


@pytest.mark.slow
@scenario
async def test_answers_that_name_its_place_link_to_the_dm(stage):
    pupil = Pupil(stage)
    await pupil.begin()
    link = f"[Tutorial](https://discord.com/channels/@me/{pupil.person.dm})"
    assert link in (await answered(pupil.person.slash(stage.channel, "ostrov leave"))).text
    assert link in await forget(pupil.person)


@pytest.mark.slow
@scenario
async def test_the_towns_ballot_has_the_emoji_that_it_speaks_of_on_a_busy_bot(stage, monkeypatch):
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 1_000_000)
    pupil = Pupil(stage)
    await pupil.begin()
    await pupil.investigate()
    await pupil.step(5)
    ballot = await pupil.dms.sees("Tap an emoji to vote")
    assert len(pupil.dms.fresh(ballot).reactions) == len(ballot.options) > 0

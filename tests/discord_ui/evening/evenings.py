"""Steps that the tests of an evening share."""

import asyncio
from datetime import datetime

from bot.demo import fast_time
from bot.text import zones
from tests.stage import Table, answered

PRAGUE = zones.zone("Europe/Prague")


def moment(local):
    """The virtual clock starts on Tuesday, 1 January 2030."""
    return datetime.fromisoformat(f"2030-{local}").replace(tzinfo=PRAGUE).timestamp()


def local(at):
    return f"{datetime.fromtimestamp(at, PRAGUE):%m-%d %H:%M}"


async def run_until(local):
    await asyncio.sleep(moment(local) - fast_time.now())


async def down_until(stage, local):
    await stage.stop_bot()
    fast_time.freeze(moment(local) - fast_time.now())
    await stage.start_bot()
    await asyncio.sleep(10)


async def click(person, message, label):
    return await answered(person.click(person.world.message(message.channel_id, message.id), label))


async def plan(stage, person, typed, button="Save for once"):
    """Returns the channel as a table would see it, and the plan's message."""
    channel = Table(stage, stage.channel, [person])
    understood = await channel.command(person, "plan", when=typed)
    assert "is planned" in (await click(person, understood.messages[0], button)).text
    return channel, await channel.sees("Game night", seconds=10)


def pinged(table, words):
    return [[table.world.people[user].name for user in message.pings] for message in table.find(words)]


def events(stage):
    """The starts of the server's scheduled events."""
    return [local(at) for at in stage.world.simulator.event_starts(stage.guild)]

"""What the tests of the rehearsal share."""

import asyncio

from bot.demo import fast_time
from tests.mishaps import query
from tests.stage import answered, until


def manager_in_voice(stage, **traits):
    manager = stage.person(manager=True, **traits)
    manager.join_voice(stage.world.add_channel(stage.guild, "talk", voice=True))
    return manager


async def offer(stage, manager, channel=None):
    await asyncio.sleep(1)
    return (await answered(manager.slash(channel or stage.channel, "mafiani doctor"))).messages[0]


async def report_of(reply):
    await until(lambda: "(429)" in reply.text, 30)
    # The rest of a long one follows in a second message.
    await asyncio.sleep(0.5)
    return reply.text


async def rehearse(stage, manager, channel=None):
    """The report, which must come within 30 seconds."""
    card = await offer(stage, manager, channel)
    began = fast_time.now()
    report = await report_of(manager.click(card, card.buttons[0]))
    assert fast_time.now() - began < 30
    return report


def marked(report, mark):
    return [line.removeprefix(mark).strip() for line in report.split("\n") if line.startswith(mark)]


def traces(stage):
    """All that a rehearsal could leave behind. A thread counts while it is open."""
    world = stage.world
    channels, people = world.channels(stage.guild), world.people.values()
    threads = [world.simulator.channel(channel.id) for channel in channels if channel.kind == "thread"]
    places = [*(channel.id for channel in channels), *(person.dm for person in people)]
    return {
        "messages": [message.id for place in places for message in world.messages(place)],
        "threads": [thread["id"] for thread in threads if not thread["thread_metadata"]["archived"]],
        "overwrites": {c.id: world.overwrites(c.id) for c in channels if c.kind != "thread"},
        "muted": [person.name for person in people if person.muted],
        "stored": query(stage, "SELECT count(*) FROM restraints")[0][0],
    }

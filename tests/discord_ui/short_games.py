"""The quickest ways to a finished game, and to one with a voice channel."""

import asyncio

from tests.stage import answered


async def murder(table, victim):
    """The first person's DMs may still hold the ballot of an earlier game."""
    mafioso = table.people[0]
    earlier = len(table.find("Night 1. Who will", mafioso))
    mafioso.react(await table.sees("Night 1. Who will", mafioso, earlier + 1), table.emoji(victim))
    await table.sees(f"{victim.name} was murdered")


async def town_win(stage, people=None, channel=None):
    """The first is the mafioso and the fourth his victim. The second and the third vote him out."""
    table = await stage.game("mC..", channel, people)
    await murder(table, table.people[3])
    await table.day(1, table.people[1:3], table.people[0])
    table.ending = await table.sees("The town wins")
    await asyncio.sleep(15)
    return table


async def shown(table, person, command, **options):
    return (await table.command(person, command, **options)).text


async def voice_game(stage, cast="mC...."):
    """Everybody sits in the voice channel, which the host has linked for muting."""
    voice = stage.world.add_channel(stage.guild, "talk", voice=True)
    table = await stage.lobby(len(cast))
    for person in table.people:
        person.join_voice(voice)
    form = (await table.press(table.people[0], "Settings")).messages[0]
    (menu,) = [part["custom_id"] for part in form.components if part["type"] == 8]
    form = (await answered(table.people[0].select(form, voice, custom_id=menu))).messages[0]
    assert [part["default_values"] for part in form.components if part["type"] == 8] == [
        [{"id": str(voice), "type": "channel"}]
    ]
    await table.start(cast)
    return table, voice

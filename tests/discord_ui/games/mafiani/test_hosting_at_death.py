import asyncio

from tests.mishaps import scenario


@scenario
async def test_hosting_passes_on_at_the_death_so_watching_shows_nothing(stage):
    table = await stage.game(".Cm...")
    ada, _, cyril, *_ = table.people
    morning = await table.night(1, [cyril], ada)
    assert (await table.sees("is 🐻 Bob")).at - morning.at < 1
    await asyncio.sleep(10)
    before = len(table.messages())
    watching = await table.press(ada, "Watch the night", await table.sees("You are dead", ada))
    await asyncio.sleep(5)
    assert "Cyril" in watching.text
    assert len(table.messages()) == before

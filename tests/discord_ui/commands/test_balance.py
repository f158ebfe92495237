"""The lobby's Balance button."""

import asyncio

from tests.stage import answered, scenario


@scenario
async def test_balance_comes_with_the_warning_and_takes_it_away(stage):
    table = await stage.lobby(2)
    ada, bob = table.people

    async def lobby_with_computers(more):
        for _ in range(more):
            await table.press(ada, "Add a computer")
        await asyncio.sleep(2)
        return table.fresh(table.lobby)

    assert "Balance" not in (await lobby_with_computers(0)).buttons
    even = await lobby_with_computers(3)
    assert "about even" in even.text
    assert "Balance" not in even.buttons
    lopsided = await lobby_with_computers(2)
    assert "strongly favours the mafia" in lopsided.text

    assert "Only the host" in (await table.press(bob, "Balance")).text
    first, second = ada.click(lopsided, "Balance"), ada.click(lopsided, "Balance")
    assert "On the first night the mafia only meet." in (await answered(first)).text
    assert not (await answered(second)).text
    mended = await lobby_with_computers(0)
    assert "about even" in mended.text
    assert "No murder on the first night" in mended.text
    assert "Balance" not in mended.buttons

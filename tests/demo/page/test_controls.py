"""Reactions, buttons, menus and modals on the page."""

import pytest
from playwright.async_api import Browser, expect
from playwright.async_api import Page as Tab

from tests.browser import PHONE, window
from tests.demo.page.town import EPHEMERAL, MODAL, THINK, Town, button, menu, row, shown

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


async def test_reacting_and_taking_it_back(town: Town, tab: Tab) -> None:
    me, ballot = await town.person(tab), await town.send(content="Vote")
    await town.call("PUT", f"/channels/{town.square}/messages/{ballot}/reactions/🍕/@me")
    pizza = tab.locator('.reaction[data-emoji="🍕"]')
    await pizza.click()
    await expect(pizza).to_have_attribute("aria-pressed", "true")
    await expect(pizza.locator(".count")).to_have_text("2")
    await pizza.click()
    await expect(pizza).to_have_attribute("aria-pressed", "false")
    await tab.get_by_role("button", name="Add a reaction").click()
    await tab.locator('#menu [data-emoji="🌹"]').click()
    await expect(tab.locator(".reaction")).to_have_count(2)
    assert town.world.messages(town.square)[0].reactions == {"🍕": [town.world.bot_id], "🌹": [me.id]}


async def test_a_private_answer_thinks_arrives_and_is_dismissed(town: Town, tab: Tab) -> None:
    await town.send(components=[row(button("Role"), button("Start", disabled=True))])
    await expect(tab.get_by_role("button", name="Start")).to_be_disabled()
    await tab.get_by_role("button", name="Role").click()
    asked = await town.answer(THINK, flags=EPHEMERAL)
    private = tab.locator(".message.ephemeral")
    await expect(private).to_contain_text("is thinking")
    original = f"/webhooks/{town.world.bot_id}/{asked['token']}/messages/@original"
    await town.call("PATCH", original, json={"content": "You are Cattani"})
    await expect(private.locator(".content")).to_contain_text("You are Cattani")
    await private.get_by_role("button", name="Dismiss").click()
    await expect(private).to_have_count(0)


async def test_a_silent_bot_is_reported(town: Town, tab: Tab, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("bot.demo.page.tab.PATIENCE_SECONDS", 0)
    await town.send(components=[row(button("Join"))])
    await tab.get_by_role("button", name="Join").click()
    await expect(tab.locator("#channel .notice")).to_have_text("The bot did not respond.")


async def test_an_edit_keeps_the_open_menu_the_focus_and_a_click_under_way(town: Town, tab: Tab) -> None:
    join = row(button("Join"))
    message = await town.send(content="0", components=[row(menu("Ham", "Olives", max_values=2)), join])
    await tab.locator(".select").click()
    await tab.get_by_role("option", name="Olives").click()
    await town.edit(message, content="1", components=[row(menu("Figs", "Olives", max_values=2)), join])
    await expect(tab.get_by_role("option", name="Figs")).to_be_visible()
    await expect(tab.get_by_role("option", name="Olives")).to_be_focused()
    await tab.keyboard.press("ArrowUp")
    await tab.keyboard.press("Enter")
    await tab.get_by_role("button", name="Confirm").click()
    assert (await town.answer())["data"]["values"] == ["figs", "olives"]

    await tab.get_by_role("button", name="Join").hover()
    await tab.mouse.down()
    await town.edit(message, content="2", components=[join, row(menu("Figs"))])
    await town.send(content="This\npushes\nthe button up")
    await tab.evaluate("new Promise((done) => setTimeout(done, 150))")
    await tab.mouse.up()
    assert (await town.answer())["data"]["custom_id"] == "join"
    await expect(shown(tab, message).locator(".content p")).to_have_text("2")
    await expect(tab.get_by_role("button", name="Join")).to_be_focused()


async def test_user_and_channel_selects(town: Town, tab: Tab) -> None:
    bar, me = town.world.add_channel(town.guild, "bar", voice=True), await town.person(tab)
    default = [{"id": str(me.id), "type": "user"}]
    users = {"type": 5, "custom_id": "who", "default_values": default}
    await town.send(components=[row(users), row({"type": 8, "custom_id": "where", "channel_types": [2]})])
    await expect(tab.locator('[data-custom-id="who"]')).to_have_text("Karel")
    await tab.locator('[data-custom-id="where"]').click()
    await tab.get_by_role("option").click()
    assert (await town.answer())["data"]["values"] == [str(bar)]


async def test_a_modal_sends_what_was_typed(town: Town, tab: Tab) -> None:
    await town.send(components=[row(button("Speak"))])
    await tab.get_by_role("button", name="Speak").click()
    field = {"type": 4, "custom_id": "words", "label": "Last words", "style": 2}
    await town.answer(MODAL, custom_id="will", title="Your will", components=[row(field)])
    await tab.get_by_role("dialog", name="Your will").get_by_label("Last words").fill("Ciao")
    await tab.get_by_role("button", name="Submit").click()
    assert (await town.answer())["data"]["components"][0]["components"][0]["value"] == "Ciao"
    await expect(tab.locator("#modal")).to_be_hidden()


async def test_rows_of_names_in_a_dm_fit_a_phone_and_can_be_tapped(browser: Browser, town: Town) -> None:
    names = [button(f"Player {n} " + "W" * n, emoji={"name": "🦊"}) for n in range(20)]
    async with window(browser, viewport=PHONE) as context:
        tab = await town.visit(context)
        rows = [row(*names[at : at + 5]) for at in range(0, 20, 5)]
        await town.send((await town.person(tab)).dm, components=rows)
        await tab.locator("#tab-dms").tap()
        await expect(tab.locator("#dms .button")).to_have_count(20)
        edges = await tab.locator("#dms .button").evaluate_all(
            "(all) => all.map((each) => each.getBoundingClientRect().right)"
        )
        assert max(edges) <= PHONE["width"]
        await tab.get_by_role("button", name="Player 19").tap()
        assert (await town.answer())["data"]["custom_id"] == names[19]["custom_id"]

"""The page and its commands in the reader's language."""

import pytest
from playwright.async_api import Browser, expect
from playwright.async_api import Page as Tab

from tests.browser import window
from tests.demo.page.town import MESSAGE, Town, row

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

LANGUAGE_MENU = {"type": 3, "custom_id": "language", "options": [{"label": "Čeština", "value": "cs"}]}


async def test_slash_commands_in_czech_by_keyboard_and_mouse(browser: Browser, town: Town) -> None:
    async with window(browser, locale="cs-CZ") as context:
        tab = await town.visit(context)
        chat = tab.locator("#channel .chat")
        await chat.fill("/pizza nabidka")
        await chat.press("Enter")
        asked = await town.answer(MESSAGE, content="Margherita")
        assert (asked["locale"], asked["data"]["options"][0]["name"]) == ("cs", "menu")
        await expect(tab.locator(".context")).to_contain_text("Karel používá /pizza")

        await tab.locator("#channel .slash").click()
        await chat.press("ArrowDown")
        await tab.get_by_role("option", name="/pizza objednat Objedná pizzu", selected=True).click()
        await tab.keyboard.type("2")
        await tab.get_by_label("With chilli").select_option(label="Ne")
        await tab.get_by_label("Who eats it").select_option(label="Karel")
        await tab.get_by_role("button", name="Spustit").click()
        given = (await town.answer(MESSAGE, content="Subito"))["data"]["options"][0]["options"]
        assert [option["value"] for option in given] == [2, False, str((await town.person(tab)).id)]


async def test_choosing_a_language_in_a_menu_changes_the_whole_page(town: Town, tab: Tab) -> None:
    await tab.clock.set_fixed_time(1000)
    await town.send(content="<t:1030:R>", components=[row(LANGUAGE_MENU)])
    await tab.locator(".select").click()
    await tab.get_by_role("option", name="Čeština").click()
    await town.answer()
    await expect(tab.locator(".countdown")).to_have_text("za 30 sekund")
    await expect(tab.locator("html")).to_have_attribute("lang", "cs")
    await tab.locator("#channel .slash").click()
    await expect(tab.locator(".command b")).to_have_text(["/pizza nabídka", "/pizza objednat"])
    await tab.reload()
    await expect(tab.locator("#add-player")).to_have_text("Přidat hráče")


async def test_a_command_runs_by_its_name_in_another_language(town: Town, tab: Tab) -> None:
    await tab.locator("#channel .chat").fill("/pizza nabídka")
    await tab.keyboard.press("Enter")
    assert (await town.answer(MESSAGE, content="Margherita"))["data"]["options"][0]["name"] == "menu"


async def test_a_refusal_is_wholly_in_the_readers_language(browser: Browser, town: Town) -> None:
    town.world.moderation.set_slowmode(town.square, 600)
    async with window(browser, locale="cs-CZ") as context:
        tab = await town.visit(context)
        (await town.person(tab)).say(town.square, "Jednou")
        await tab.locator("#channel .chat").fill("Podruhé")
        await tab.keyboard.press("Enter")
        await expect(tab.locator("#channel .notice")).to_have_text(
            "Je tu zapnutý pomalý režim. Chvilku počkej."
        )

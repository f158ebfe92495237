"""Who a tab is, and what becomes of it."""

import pytest
from playwright.async_api import Browser, expect
from playwright.async_api import Page as Tab

from tests.browser import window
from tests.demo.page.town import Town, shown

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


async def test_a_further_tab_is_a_further_player_and_a_reload_is_not(town: Town, tab: Tab) -> None:
    async with tab.context.expect_page() as opened:
        await tab.get_by_role("link", name="Add a player").click()
    other = await opened.value
    await other.locator("#channel .chat").fill("Buonasera")
    await other.keyboard.press("Enter")
    await tab.reload()
    await expect(tab.locator("#channel .message .author")).to_have_text("Jana")
    await expect(tab.locator("#me")).to_have_text("Karel")


async def test_a_lost_connection_is_shown_and_mended(browser: Browser, town: Town) -> None:
    async with window(browser) as context:
        keep_socket = "WebSocket = class extends WebSocket { constructor(url) { window.live = super(url); } }"
        await context.add_init_script(keep_socket)
        tab = await town.visit(context)
        await tab.clock.install(time=0)
        await tab.clock.pause_at(3600)
        await tab.evaluate("live.close()")
        await expect(tab.locator("#connection")).to_contain_text("Reconnecting")
        missed = await town.send(content="While you were away")
        await tab.clock.run_for(1000)
        await expect(shown(tab, missed)).to_be_visible()
        await expect(tab.locator("#connection")).to_be_hidden()
        assert len(town.world.people) == 1


async def test_a_full_town_says_so(town: Town, tab: Tab, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("bot.demo.page.visitors.MOST_VISITORS", 1)
    other = await tab.context.new_page()
    await other.goto(tab.url)
    await expect(other.get_by_role("alert")).to_contain_text("The town is full")


async def test_a_reopened_tab_is_the_same_person_unless_a_player_is_added(town: Town, tab: Tab) -> None:
    other = await town.visit(tab.context)
    await expect(other.locator("#me")).to_have_text("Jana")
    await other.close()
    async with tab.context.expect_page() as opened:
        await tab.get_by_role("link", name="Add a player").click()
    await expect((await opened.value).locator("#me")).to_have_text("Petr")
    await expect((await town.visit(tab.context)).locator("#me")).to_have_text("Jana")

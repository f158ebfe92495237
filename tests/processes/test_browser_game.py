"""A whole game in the demo's page, played by clicks."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from bot import showcase
from tests.browser import PHONE, chromium, window

pytestmark = pytest.mark.slow

QUICK = {"deal_seconds": 0, "cattani_seconds": 1, "mafia_seconds": 4, "day_seconds": 6, "runoff_seconds": 3}
QUICK |= {"debate_seconds": 0, "grace_seconds": 0.2}


async def play_to_the_end(tab):
    """Tap the last emoji of every ballot that comes."""
    tapped = set()
    while not await tab.locator("#channel .embed-title", has_text="🏆").count():
        for message in await tab.locator(".message", has=tab.locator(".reaction")).all():
            identity = await message.get_attribute("data-id")
            if identity not in tapped and await message.locator(".reaction").count() > 1:
                tapped.add(identity)
                await tab.locator(f'.message[data-id="{identity}"] .reaction').last.click()
        await asyncio.sleep(0.2)


async def test_a_visitor_plays_a_whole_game_and_a_second_tab_is_a_second_player():
    async with (
        showcase.open_house(0, 4, seed=1, language="en", rules=QUICK) as address,
        chromium() as browser,
        window(browser) as context,
    ):
        tab, other = await context.new_page(), await context.new_page()
        await tab.goto(address)
        channel = tab.locator("#channel")
        await expect(channel).to_contain_text("Players: 4", timeout=20_000)
        await other.goto(address)
        await other.get_by_role("button", name="Join", exact=True).click()
        await expect(channel).to_contain_text("Players: 5", timeout=20_000)
        await tab.get_by_role("button", name="Start", exact=True).click()
        for player in (tab, other):
            await expect(player.locator("#dms")).to_contain_text("Your role:", timeout=20_000)

        await asyncio.gather(play_to_the_end(tab), play_to_the_end(other))

        await expect(channel).to_contain_text(re.compile(r"The town wins\.|The mafia win\."))
        await expect(channel).to_contain_text(re.compile(r"votes? \([^)]*(Karel|Jana)"))
        await expect(channel).to_contain_text("How it happened", timeout=20_000)


TOP_OF = """(panel, words) => {
    const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(words));
    const range = new Range();
    const at = texts.currentNode.data.indexOf(words);
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + words.length);
    return range.getBoundingClientRect().top - panel.closest(".scroller").getBoundingClientRect().top;
}"""


async def test_a_phone_shows_an_islands_cards_clock_and_refusal_at_once():
    async with (
        showcase.open_house(0, 4, seed=1, language="cs", rules=QUICK) as address,
        chromium() as browser,
        window(browser, viewport=PHONE) as context,
    ):
        tab, other = await context.new_page(), await context.new_page()
        for each in (tab, other):
            await each.goto(address)
            await each.locator("#drawer").tap()
            await each.get_by_role("button", name="piazza").tap()
        await tab.locator("#channel .chat").fill("/ostrov nová")
        await tab.keyboard.press("Enter")
        await other.locator("#channel .button").first.tap()
        await expect(tab.locator("#channel")).to_contain_text("Jana", timeout=20_000)
        for label in ("Začít hru", "Můj ostrov", "Vypsat pole"):
            await tab.get_by_role("button", name=label).tap()
        await tab.locator("#modal input").fill("a1")
        await tab.keyboard.press("Enter")

        panel = tab.locator("#channel .message", has_text="A1 na ostrově není")
        await expect(panel.locator("img.small")).to_have_js_property("complete", True, timeout=20_000)
        await expect(panel.get_by_role("button", name="Vypsat pole")).to_be_in_viewport(ratio=1)
        for words in ("Jeden tvar", "Čas vyprší", "A1 na ostrově"):
            assert await panel.evaluate(TOP_OF, words) >= 0
        await panel.get_by_role("button", name="Vypsat pole").tap()
        await expect(tab.locator("#modal input")).to_have_value("a1")

"""Channels, threads, panes, links and pins on the page."""

import re

import discord
import pytest
from playwright.async_api import Browser, ViewportSize, expect
from playwright.async_api import Page as Tab

from tests.browser import DESKTOP, PHONE, window
from tests.demo.page.town import Town, row, shown

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


async def test_an_archived_thread_leaves_the_sidebar(town: Town, tab: Tab) -> None:
    world = (await town.person(tab)).world
    thread = world.add_thread(town.square, "old story")
    await expect(tab.get_by_text("old story")).to_be_visible()
    world.moderation.set_thread(thread, archived=True)
    await expect(tab.get_by_text("old story")).to_have_count(0)


async def test_links_jump_and_the_scroll_stays_where_the_reader_put_it(town: Town, tab: Tab) -> None:
    first = await town.send(content="The ballot")
    await town.send(content="talk\n" * 80)
    url = f"https://discord.com/channels/{town.guild}/{town.square}/{first}"
    link = {"type": 2, "style": 5, "label": "To the ballot", "url": url}
    last = await town.send(content="Hurry", components=[row(link)], message_reference={"message_id": first})
    await expect(shown(tab, last)).to_be_in_viewport()
    await expect(shown(tab, last).locator(".reply")).to_contain_text("The ballot")
    await tab.get_by_role("button", name="To the ballot").click()
    await expect(shown(tab, first)).to_have_attribute("data-flash", "")

    newest = shown(tab, await town.send(content="More"))
    await expect(newest).to_be_attached()
    await expect(shown(tab, first)).to_be_in_viewport()
    await tab.get_by_role("button", name="Jump to the latest").click()
    await expect(newest).to_be_in_viewport()


async def test_threads_voice_silence_and_closed_dms(town: Town, tab: Tab) -> None:
    me = await town.person(tab)
    town.world.add_channel(town.guild, "bar", voice=True)
    await town.send(town.world.add_thread(town.square, "alley"), content="Psst")
    await tab.get_by_role("button", name="alley 1 unread").click()
    await expect(tab.locator("#channel .content")).to_have_text("Psst")

    await tab.get_by_role("button", name="bar Join").click()
    await expect(tab.locator(".voice .person")).to_contain_text("Karel")
    me.muted = True
    await expect(tab.locator(".voice .muted")).to_be_visible()
    await tab.get_by_role("button", name="bar Leave").click()
    await expect(tab.locator(".voice .person")).to_have_count(0)

    await tab.get_by_role("button", name="square").click()
    town.world.set_overwrite(town.square, me.id, 0, discord.Permissions.send_messages.flag)
    await expect(tab.get_by_placeholder(re.compile("may not write"))).to_be_disabled()

    await tab.get_by_role("switch", name="Allow DMs").click()
    await expect(tab.get_by_role("switch")).not_to_be_checked()
    assert not me.dms_open


async def test_a_phone_shows_one_pane_and_counts_what_came_to_the_other(browser: Browser, town: Town) -> None:
    async with window(browser, viewport=PHONE) as context:
        tab = await town.visit(context)
        secret = shown(tab, await town.send((await town.person(tab)).dm, content="Your role"))
        await expect(tab.locator("#tab-dms .badge")).to_have_text("1")
        await expect(secret).to_be_hidden()
        await tab.locator("#tab-dms").tap()
        await expect(secret).to_be_visible()
        await expect(tab.locator("#tab-dms .badge")).to_have_count(0)
        await tab.locator("#drawer").tap()
        await expect(tab.locator("#add-player")).to_be_in_viewport()


async def test_a_reload_keeps_the_channel_and_the_pane(browser: Browser, town: Town) -> None:
    town.world.add_channel(town.guild, "alley")
    async with window(browser, viewport=PHONE) as context:
        tab = await town.visit(context)
        await tab.locator("#drawer").tap()
        await tab.get_by_role("button", name="alley").tap()
        await tab.locator("#tab-dms").tap()
        await tab.reload()
        await expect(tab.locator("#dms")).to_be_visible()
        await expect(tab.locator("#tab-channel")).to_have_text("alley")


async def test_adding_a_player_covers_nothing_of_a_long_sidebar(town: Town, tab: Tab) -> None:
    for number in range(30):
        town.world.add_person(town.guild, f"Guest {number}")
    await expect(tab.locator(".places .person")).to_have_count(31)
    places, add = await tab.locator(".places").bounding_box(), await tab.locator("#add-player").bounding_box()
    assert add["y"] >= places["y"] + places["height"]
    await expect(tab.locator("#add-player")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("locale", ["en-US", "cs-CZ", "sk-SK"])
async def test_a_phones_tab_keeps_its_whole_name_beside_a_count(
    browser: Browser, town: Town, locale: str
) -> None:
    async with window(browser, locale=locale, viewport=PHONE) as context:
        tab = await town.visit(context)
        await town.send((await town.person(tab)).dm, content="Your role")
        await expect(tab.locator("#tab-dms .badge")).to_have_text("1")
        hidden_width = await tab.locator("#tab-dms .name").evaluate("""(name) => {
            const range = new Range();
            range.selectNodeContents(name);
            return range.getBoundingClientRect().width - name.getBoundingClientRect().width;
        }""")
        assert hidden_width < 0.05


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_a_pinned_message_is_announced_and_listed(
    browser: Browser, town: Town, viewport: ViewportSize
) -> None:
    async with window(browser, viewport=viewport) as context:
        tab = await town.visit(context)
        ballot = await town.send(embeds=[{"title": "The ballot", "description": "Vote **now**"}])
        await town.send(content="talk\n" * 80)
        await town.call("PUT", f"/channels/{town.square}/messages/pins/{ballot}")
        await tab.get_by_role("button", name="Mafiáni pinned a message to this channel.").click()
        await expect(shown(tab, ballot)).to_be_in_viewport()
        await tab.get_by_role("button", name="Jump to the latest").click()
        await expect(shown(tab, ballot)).not_to_be_in_viewport()

        pins = tab.get_by_role("button", name="Pinned messages")
        await pins.click()
        await tab.get_by_role("button", name="The ballot Vote now").click()
        await expect(shown(tab, ballot)).to_be_in_viewport()
        await town.call("DELETE", f"/channels/{town.square}/messages/pins/{ballot}")
        await pins.click()
        await expect(tab.locator("#menu")).to_contain_text("Nothing is pinned")


async def test_a_thread_is_reached_from_its_message_and_by_a_link_once_archived(town: Town, tab: Tab) -> None:
    start = await town.send(content="The end")
    await town.call("POST", f"/channels/{town.square}/messages/{start}/threads", json={"name": "story"})
    await town.send(int(start), content="Once upon a time")
    await town.send(content=f"[Read on](https://discord.com/channels/{town.guild}/{start})")
    await shown(tab, start).get_by_role("button", name="story").click()
    await expect(tab.locator("#channel .content")).to_have_text("Once upon a time")
    await expect(tab.locator("#channel .intro-title")).to_have_text("story")
    await tab.get_by_role("button", name="square").click()
    town.world.moderation.set_thread(int(start), archived=True)
    await expect(tab.locator(".place.thread")).to_have_count(0)
    await tab.get_by_role("button", name="Read on").click()
    await expect(tab.locator("#channel .content")).to_have_text("Once upon a time")

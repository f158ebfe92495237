"""How the page draws a message."""

import asyncio
import io
import json
from pathlib import Path

import aiohttp
import pytest
from PIL import Image
from playwright.async_api import Browser, expect
from playwright.async_api import Page as Tab

from tests.browser import PHONE, window
from tests.demo.page.town import (
    SILENT,
    Town,
    shown,
)

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

GIF = bytes.fromhex("47494638396101000100800000000000ffffff2c00000000010001000002024401003b")


async def test_numbered_lines_are_renumbered_unless_they_are_guarded(town: Town, tab: Tab) -> None:
    await town.person(tab)
    message = shown(tab, await town.send(content="1. noc\n4. noc\n\n\u200b5. den\n\u200b9. den"))
    await expect(message.locator("ol[start='1'] > li")).to_have_text(["noc", "noc"])
    await expect(message).not_to_contain_text("4.")
    await expect(message).to_contain_text("9. den")


async def test_markdown_is_drawn_and_markup_stays_text(town: Town, tab: Tab) -> None:
    me = await town.person(tab)
    lines = [
        "# Night",
        "**bold *both*** __under__ ~~gone~~ `**code**` snake_case_name ||secret||",
        r"\*plain\* <img src=x onerror=alert(1)> [rules](https://example.org/r) [bad](javascript:alert(1))",
        f"<@{me.id}> <#{town.square}> </pizza menu:1> <t:86400:D>",
        "> quoted",
        "- one\n  - nested\n- two",
        "3. third",
        "```py\nx = 1\n```",
        "-# small print",
    ]
    message = shown(tab, await town.send(content="\n".join(lines), flags=SILENT))
    drawn = {
        "h3": ["Night"],
        "strong": ["bold both"],
        "em": ["both"],
        "u": ["under"],
        "s": ["gone"],
        "code": ["**code**", "x = 1"],
        "a[href]": ["rules"],
        ".mention": ["@Karel", "#square", "/pizza menu"],
        "blockquote": ["quoted"],
        "li li": ["nested"],
        "ol[start='3']": ["third"],
        ".subtext": ["small print"],
        "img": [],
    }
    for selector, texts in drawn.items():
        await expect(message.locator(f".content {selector}")).to_have_text(texts)
    await expect(message).to_contain_text("*plain* <img src=x onerror=alert(1)>")
    await expect(message.locator(".timestamp")).to_contain_text("1970")
    await expect(message).to_contain_class("pinged silent")
    await expect(message.get_by_text("secret")).to_be_hidden()
    await message.locator(".spoiler").click()
    await expect(message.get_by_text("secret")).to_be_visible()


async def test_a_countdown_follows_the_clock(town: Town, tab: Tab) -> None:
    await tab.clock.set_fixed_time(1000)
    countdown = shown(tab, await town.send(content="<t:1030:R>")).locator(".countdown")
    await expect(countdown).to_have_text("in 30 seconds")
    await tab.clock.set_fixed_time(1150)
    await expect(countdown).to_have_text("2 minutes ago")


async def test_embeds_pictures_and_files(town: Town, tab: Tab) -> None:
    embed = {
        "title": "Morning",
        "color": 0xFF0000,
        "author": {"name": "Narrator"},
        "fields": [{"name": "Alive", "value": "**5**"}],
        "footer": {"text": "Day 1"},
        "image": {"url": "attachment://map.gif"},
        "thumbnail": {"url": "https://example.org/elsewhere.png"},
    }
    form = aiohttp.FormData({"payload_json": json.dumps({"embeds": [embed]})})
    form.add_field("files[0]", GIF, filename="map.gif")
    form.add_field("files[1]", b"{}", filename="game.json")
    await town.call("POST", f"/channels/{town.square}/messages", data=form)

    await expect(tab.locator(".embed")).to_have_text("NarratorMorningAlive5Day 1")
    await expect(tab.locator(".embed")).to_have_css("border-left-color", "rgb(255, 0, 0)")
    await expect(tab.locator(".body img")).to_have_js_property("naturalWidth", 1)
    async with tab.expect_download() as download:
        await tab.locator(".attachment").click()
    assert await asyncio.to_thread(Path.read_bytes, await (await download.value).path()) == b"{}"


async def test_a_thumbnail_is_small_and_any_picture_can_be_enlarged(browser: Browser, town: Town) -> None:
    picture = io.BytesIO()
    Image.new("RGB", (1200, 600)).save(picture, "PNG")
    embeds = [{"thumbnail": {"url": "attachment://moon.png"}, "image": {"url": "attachment://map.png"}}]
    form = aiohttp.FormData({"payload_json": json.dumps({"embeds": embeds})})
    for number, name in enumerate(("moon.png", "map.png")):
        form.add_field(f"files[{number}]", picture.getvalue(), filename=name)
    await town.call("POST", f"/channels/{town.square}/messages", data=form)
    async with window(browser, viewport=PHONE) as context:
        tab = await town.visit(context)
        await expect(tab.locator(".embed-thumbnail img")).to_have_js_property("width", 80)
        await tab.locator(".embed-image").tap()
        enlarged = tab.locator("#viewer img")
        await expect(enlarged).to_have_js_property("width", PHONE["width"])
        await enlarged.tap()
        await expect(enlarged).to_have_js_property("width", 1200)
        await tab.get_by_role("button", name="Close").tap()
        await expect(enlarged).to_be_hidden()


async def test_a_line_never_breaks_between_a_name_and_its_emoji(town: Town, tab: Tab) -> None:
    names = [f"🦊 {'N' * length} 🤖" for length in range(1, 15)] * 6
    message = shown(tab, await town.send(content=" and ".join(names)))
    await expect(message).to_be_visible()
    heights = await message.locator(".content p").evaluate("""({ firstChild: text }) =>
        [...text.data.matchAll(/🦊.+?🤖/gu)].map(({ 0: name, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + name.length);
            return range.getBoundingClientRect().height;
        })""")
    assert len(heights) == len(names)
    assert max(heights) < 1.5 * min(heights)


async def test_a_line_never_breaks_inside_the_time_of_a_death(town: Town, tab: Tab) -> None:
    message = shown(tab, await town.send(content="Ada · 💀 2. noc a dál"))
    assert await message.locator(".content p").text_content() == "Ada · 💀\u00a02.\u00a0noc a dál"

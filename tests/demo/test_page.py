"""The page in a real browser, with the test playing the bot through the local Discord's REST API."""

import asyncio
import io
import json
import re
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import aiohttp
import discord
import pytest
import pytest_asyncio
from PIL import Image
from playwright.async_api import Browser, BrowserContext, Locator, ViewportSize, expect
from playwright.async_api import Page as Tab

from bot.demo.page import Page
from bot.demo.server import LocalDiscord
from bot.demo.world import Person, World
from tests.browser import DESKTOP, PHONE, chromium, window

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]
fixture = pytest_asyncio.fixture(loop_scope="module")

Json = dict[str, Any]
MESSAGE, THINK, ACKNOWLEDGE, MODAL = 4, 5, 6, 9
EPHEMERAL, SILENT = 1 << 6, 1 << 12
GIF = bytes.fromhex("47494638396101000100800000000000ffffff2c00000000010001000002024401003b")
COMMAND = {
    "name": "pizza",
    "description": "Pizza",
    "type": 1,
    "options": [
        {"type": 1, "name": "menu", "description": "See the menu", "name_localizations": {"cs": "nabídka"}},
        {
            "type": 1,
            "name": "order",
            "description": "Order one",
            "name_localizations": {"cs": "objednat"},
            "description_localizations": {"cs": "Objedná pizzu"},
            "options": [
                {"type": 4, "name": "count", "description": "How many", "required": True},
                {"type": 5, "name": "hot", "description": "With chilli"},
                {"type": 6, "name": "for", "description": "Who eats it"},
            ],
        },
    ],
}


def row(*components: Json) -> Json:
    return {"type": 1, "components": list(components)}


def button(label: str, **more: object) -> Json:
    return {"type": 2, "style": 1, "label": label, "custom_id": label.lower(), **more}


def menu(*labels: str, **more: object) -> Json:
    options = [{"label": label, "value": label.lower(), "description": f"With {label}"} for label in labels]
    return {"type": 3, "custom_id": "menu", "options": options, **more}


class Town:
    """A server with the page on it, and the bot's side of the conversation."""

    def __init__(self, http: aiohttp.ClientSession) -> None:
        self.http, self.world = http, World()
        self.guild = self.world.add_guild("Palermo", discord.Permissions.all().value)
        self.square = self.world.add_channel(self.guild, "square")
        self.local = LocalDiscord(self.world, limits=False)
        self.page = Page(self.world, self.guild, self.square)
        self.page.mount(self.local.app)
        self.interactions: asyncio.Queue[Json] = asyncio.Queue()
        self.world.listeners.append(
            lambda event, data: self.interactions.put_nowait(data) if event == "INTERACTION_CREATE" else None
        )

    async def call(self, method: str, path: str, **body: Any) -> Any:
        headers = {"Authorization": f"Bot {self.local.token}"}
        async with self.http.request(method, self.local.api_url + path, headers=headers, **body) as response:
            assert response.ok, await response.text()
            return await response.json(content_type=None)

    async def send(self, channel: int | None = None, **message: object) -> str:
        sent = await self.call("POST", f"/channels/{channel or self.square}/messages", json=message)
        return str(sent["id"])

    async def edit(self, message: str, **changes: object) -> None:
        await self.call("PATCH", f"/channels/{self.square}/messages/{message}", json=changes)

    async def answer(self, kind: int = ACKNOWLEDGE, **data: object) -> Json:
        """Answers the next interaction, and returns it."""
        asked = await asyncio.wait_for(self.interactions.get(), 10)
        path = f"/interactions/{asked['id']}/{asked['token']}/callback"
        await self.call("POST", path, json={"type": kind, "data": data})
        return asked

    async def visit(self, context: BrowserContext) -> Tab:
        tab = await context.new_page()
        await tab.goto(self.page.address(self.local.url))
        await expect(tab.locator("#channel")).to_be_visible()
        return tab

    async def person(self, tab: Tab) -> Person:
        return self.world.people[int(await tab.locator("#me").get_attribute("data-id") or 0)]


def shown(tab: Tab, message: str) -> Locator:
    return tab.locator(f'.message[data-id="{message}"]')


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser() -> AsyncIterator[Browser]:
    async with chromium() as browser:
        yield browser


@fixture
async def town() -> AsyncIterator[Town]:
    async with aiohttp.ClientSession() as http:
        town = Town(http)
        async with town.local:
            await town.call("PUT", f"/applications/{town.world.bot_id}/commands", json=[COMMAND])
            yield town


@fixture
async def tab(browser: Browser, town: Town) -> AsyncIterator[Tab]:
    async with window(browser) as context:
        yield await town.visit(context)


async def test_numbered_lines_are_renumbered_unless_they_are_guarded(town: Town, tab: Tab) -> None:
    await town.person(tab)
    message = shown(tab, await town.send(content="1. noc\n4. noc\n\n\u200b5. den\n\u200b9. den"))
    await expect(message.locator("ol[start='1'] > li")).to_have_text(["noc", "noc"])
    await expect(message).not_to_contain_text("4.")
    await expect(message).to_contain_text("9. den")


async def test_an_archived_thread_leaves_the_sidebar(town: Town, tab: Tab) -> None:
    world = (await town.person(tab)).world
    thread = world.add_thread(town.square, "old story")
    await expect(tab.get_by_text("old story")).to_be_visible()
    world.moderation.set_thread(thread, archived=True)
    await expect(tab.get_by_text("old story")).to_have_count(0)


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


async def test_a_further_tab_is_a_further_player_and_a_reload_is_not(town: Town, tab: Tab) -> None:
    async with tab.context.expect_page() as opened:
        await tab.get_by_role("link", name="Add a player").click()
    other = await opened.value
    await other.locator("#channel .chat").fill("Buonasera")
    await other.keyboard.press("Enter")
    await tab.reload()
    await expect(tab.locator("#channel .message .author")).to_have_text("Jana")
    await expect(tab.locator("#me")).to_have_text("Karel")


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


LANGUAGE_MENU = {"type": 3, "custom_id": "language", "options": [{"label": "Čeština", "value": "cs"}]}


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


async def test_a_reopened_tab_is_the_same_person_unless_a_player_is_added(town: Town, tab: Tab) -> None:
    other = await town.visit(tab.context)
    await expect(other.locator("#me")).to_have_text("Jana")
    await other.close()
    async with tab.context.expect_page() as opened:
        await tab.get_by_role("link", name="Add a player").click()
    await expect((await opened.value).locator("#me")).to_have_text("Petr")
    await expect((await town.visit(tab.context)).locator("#me")).to_have_text("Jana")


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

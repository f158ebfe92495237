"""The page's server side, with no browser: who gets in, and what each tab is told."""

import asyncio
import re
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import aiohttp
import discord
import pytest

from bot.demo.page import Page, routes
from bot.demo.page.routes import LARGEST_FRAME
from bot.demo.server import LocalDiscord
from bot.demo.world import Person, World
from bot.text.catalogue import translator
from bot.text.languages import languages

Json = dict[str, Any]
Socket = aiohttp.ClientWebSocketResponse


class Site:
    def __init__(self, http: aiohttp.ClientSession, language: str | None) -> None:
        self.http, self.world = http, World()
        guild = self.world.add_guild("Palermo", discord.Permissions.all().value)
        self.square = self.world.add_channel(guild, "square")
        self.welcomed: list[Person] = []
        self.local = LocalDiscord(self.world, limits=False)
        Page(self.world, guild, self.square, welcome=self.welcome, language=language).mount(self.local.app)

    async def welcome(self, person: Person) -> None:
        self.welcomed.append(person)
        await asyncio.Event().wait()

    async def connect(self, **query: str) -> Socket:
        return await self.http.ws_connect(f"{self.local.url}/live", params=query, origin=self.local.url)

    async def visit(self, **query: str) -> tuple[Socket, Person, str]:
        socket = await self.connect(**query)
        hello, update = await socket.receive_json(), await socket.receive_json()
        return socket, self.world.people[int(update["facts"]["me"])], hello["key"]

    async def post(self, path: str, **body: Any) -> Any:
        headers = {"Authorization": f"Bot {self.local.token}"}
        async with self.http.post(self.local.api_url + path, headers=headers, **body) as response:
            assert response.ok, await response.text()
            return await response.json(content_type=None)


async def outcome(socket: Socket, **action: object) -> Json:
    await socket.send_json({"ref": 1, "action": action})
    while (frame := await socket.receive_json())["type"] != "done":
        pass
    return dict(frame)


@pytest.fixture
async def site(request: pytest.FixtureRequest) -> AsyncIterator[Site]:
    async with aiohttp.ClientSession() as http:
        site = Site(http, getattr(request, "param", None))
        async with site.local:
            yield site


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/file", "/live"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "example.org", "Origin": "http://example.org"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
async def test_other_sites_are_refused(site: Site, path: str, headers: dict[str, str]) -> None:
    async with site.http.get(site.local.url + path, headers=headers) as response:
        assert response.status == 403


async def test_a_websocket_must_name_its_origin(site: Site) -> None:
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.http.ws_connect(f"{site.local.url}/live")
    assert not site.world.people


async def test_the_page_cannot_be_framed_and_serves_only_its_own_files(site: Site) -> None:
    async with site.http.get(site.local.url) as response:
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
    for path in ("/static/..%2Froutes.py", "/file?url=routes.py"):
        async with site.http.get(site.local.url + path) as response:
            assert response.status == 404


async def test_an_attachment_that_is_no_picture_is_only_downloaded(site: Site) -> None:
    form = aiohttp.FormData({"payload_json": "{}"})
    form.add_field("files[0]", b"<h1>Hello</h1>", filename="page.html")
    url = (await site.post(f"/channels/{site.square}/messages", data=form))["attachments"][0]["url"]
    async with site.http.get(f"{site.local.url}/file", params={"url": url}) as response:
        assert response.content_type == "application/octet-stream"
        assert response.headers["Content-Disposition"] == "attachment"


async def test_each_new_tab_is_welcomed_once_and_the_first_manages_the_server(site: Site) -> None:
    _, first, key = await site.visit(language="cs-CZ")
    _, second, _ = await site.visit(language="de", key="from an earlier demo")
    _, reloaded, _ = await site.visit(key=key)
    assert reloaded is first
    assert site.welcomed == [first, second]
    assert (first.locale, second.locale) == ("cs", "en-US")
    manages = [site.world.simulator.permissions(p.id, site.square).manage_guild for p in (first, second)]
    assert manages == [True, False]


@pytest.mark.parametrize("site", ["cs"], indirect=True)
async def test_a_forced_language_wins_over_the_browser(site: Site) -> None:
    _, person, _ = await site.visit(language="en-GB")
    assert person.locale == "cs"


@pytest.mark.parametrize("language", languages())
async def test_the_page_is_given_every_word_that_its_scripts_ask_for(site: Site, language: str) -> None:
    async with site.http.get(f"{site.local.url}/words", params={"language": f"{language}-XX"}) as response:
        catalogue = await response.json()
    scripts = Path(routes.__file__).with_name("static").glob("*.js")
    asked = {key for script in scripts for key in re.findall(r'say\("([\w-]+)"', script.read_text("utf-8"))}
    assert catalogue["language"] == language
    assert {"welcome", "full"} <= asked <= set(catalogue["words"])
    assert "#{name}" in catalogue["words"]["welcome"]


@pytest.mark.parametrize("language", languages())
async def test_what_is_said_without_scripts_is_in_the_browsers_language(site: Site, language: str) -> None:
    headers, say = {"Accept-Language": f"{language}-XX,en;q=0.5"}, translator(language)
    async with site.http.get(site.local.url, headers=headers) as response:
        page = await response.text()
    assert f'<html lang="{language}">' in page
    assert f"<noscript>{say('demo-noscript')}</noscript>" in page
    async with site.http.get(site.local.url, headers=headers | {"Sec-Fetch-Site": "cross-site"}) as response:
        assert await response.text() == say("demo-paste-address")


async def test_only_someone_whose_tab_is_closed_comes_back(site: Site) -> None:
    socket, first, key = await site.visit()
    assert (await site.visit(earlier=key))[1] is not first
    await socket.close()
    assert (await site.visit(earlier=key))[1] is first


async def test_sixty_visitors_get_names_of_their_own_and_the_next_is_turned_away(site: Site) -> None:
    for _ in range(60):
        socket, _, key = await site.visit()
        await socket.close()
    assert await (await site.connect()).receive_json() == {"type": "full"}
    assert len({person.name for person in site.world.people.values()}) == 60
    assert (await site.visit(key=key))[1] is site.welcomed[-1]


async def test_a_tab_is_told_only_what_changed_and_nobody_elses_secrets(site: Site) -> None:
    _, jana, _ = await site.visit()
    button = {"type": 2, "style": 1, "label": "Role", "custom_id": "role"}
    controls = {"components": [{"type": 1, "components": [button]}]}
    await site.post(f"/channels/{site.square}/messages", json=controls)
    socket, _, _ = await site.visit()

    events: list[Json] = []
    site.world.listeners.append(lambda _, payload: events.append(payload))
    jana.click(site.world.messages(site.square)[0], "Role")
    answer = {"type": 4, "data": {"flags": discord.MessageFlags.ephemeral.flag, **controls}}
    await site.post(f"/interactions/{events[0]['id']}/{events[0]['token']}/callback", json=answer)
    await site.post(f"/channels/{jana.dm}/messages", json=controls)
    jana.say(site.square, "Good evening")

    update = await socket.receive_json()
    assert (update["facts"], [message["content"] for message in update["changed"]]) == ({}, ["Good evening"])
    for secret in (site.world.messages(site.square, jana)[1], site.world.messages(jana.dm)[0]):
        done = await outcome(
            socket, do="click", channel=secret.channel_id, message=secret.id, component="role"
        )
        assert done["problem"] in ("gone", "forbidden")


@pytest.mark.parametrize(
    ("action", "problem"),
    [
        ({"do": "dance"}, "invalid"),
        ({"do": "say", "channel": 1, "text": "x" * 2001}, "invalid"),
        ({"do": "say", "channel": 1, "text": "Hello"}, "refused"),
        ({"do": "react", "channel": 1, "message": 1, "emoji": "🌹", "on": True}, "gone"),
        ({"do": "slash", "channel": 1, "name": "", "options": {}}, "refused"),
        ({"do": "submit", "values": {}}, "refused"),
        ({"do": "voice", "channel": 1}, "refused"),
    ],
)
async def test_a_bad_action_is_answered_and_the_tab_goes_on(site: Site, action: Json, problem: str) -> None:
    socket, _, _ = await site.visit()
    assert (await outcome(socket, **action))["problem"] == problem
    assert "problem" not in await outcome(socket, do="say", channel=site.square, text="Still here")


async def test_an_oversized_frame_ends_the_connection(site: Site) -> None:
    socket, _, _ = await site.visit()
    await socket.send_str("x" * (LARGEST_FRAME + 1))
    assert (await socket.receive()).type is not aiohttp.WSMsgType.TEXT

"""A server with the page on it, where the test plays the bot through the local Discord's REST API."""

import asyncio
from typing import Any

import aiohttp
import discord
from playwright.async_api import BrowserContext, Locator, expect
from playwright.async_api import Page as Tab

from bot.demo.page import Page
from bot.demo.server import LocalDiscord
from bot.demo.world import Person, World

Json = dict[str, Any]
MESSAGE, THINK, ACKNOWLEDGE, MODAL = 4, 5, 6, 9
EPHEMERAL, SILENT = 1 << 6, 1 << 12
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

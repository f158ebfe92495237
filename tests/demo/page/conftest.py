from collections.abc import AsyncIterator

import aiohttp
import pytest_asyncio
from playwright.async_api import Browser
from playwright.async_api import Page as Tab

from tests.browser import chromium, window
from tests.demo.page.town import COMMAND, Town

fixture = pytest_asyncio.fixture(loop_scope="module")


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

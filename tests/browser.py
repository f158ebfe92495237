"""The system's Chromium, driven through playwright."""

import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Route,
    ViewportSize,
    async_playwright,
)

DESKTOP: ViewportSize = {"width": 1400, "height": 900}
PHONE: ViewportSize = {"width": 390, "height": 844}

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Playwright's own defaults already turn off background networking, updates and sync.
_FLAGS = ("--disable-gpu", "--disable-quic")
_ELSEWHERE = re.compile(r"^https?://(?!127\.0\.0\.1[:/])")


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """Skips the test where there is no Chromium."""
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        pytest.skip("Chromium is not on PATH: install it, or set CHROMIUM to where it is")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=program, args=_FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def window(
    browser: Browser, *, locale: str = "en-US", viewport: ViewportSize = DESKTOP
) -> AsyncIterator[BrowserContext]:
    """A clean window. Fails if a page in it throws, breaks its security policy or calls another host."""
    faults: list[str] = []

    def on_console(message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async def block(route: Route) -> None:
        faults.append(f"Requested {route.request.url}")
        await route.abort()

    async with await browser.new_context(
        locale=locale, viewport=viewport, has_touch=viewport == PHONE
    ) as context:
        context.on("weberror", lambda failure: faults.append(failure.error.stack or failure.error.message))
        context.on("console", on_console)
        await context.route(_ELSEWHERE, block)
        yield context
    assert not faults

"""Keeps other sites that are open in the same browser from reading or driving the page."""

import re

from aiohttp import web

from bot.demo.page.words import browser_language
from bot.text.catalogue import translator

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def require_own_site(request: web.Request, *, needs_origin: bool = False) -> None:
    """Websockets are exempt from the browser's same-origin rule, so for them `Origin` is a must."""
    own = f"http://{request.host}"
    if (
        # A site can point its own name at this computer, and would then count as the same origin.
        not _LOOPBACK.fullmatch(request.host)
        or request.headers.get("Origin", None if needs_origin else own) != own
        # Merely opening the page seats a visitor, so another site may not even link to it.
        or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    ):
        say = translator(browser_language(request))
        raise web.HTTPForbidden(text=say("demo-paste-address"), headers=HEADERS)

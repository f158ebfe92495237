"""The page's addresses: its own files and words, the bot's attachments and the websocket."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from bot.demo.page.guard import HEADERS, require_own_site
from bot.demo.page.tab import Tab
from bot.demo.page.visitors import Visitor, Visitors
from bot.demo.world import Person, World
from bot.text.catalogue import translator
from bot.text.languages import discord_locale, nearest

log = logging.getLogger(__name__)

# Enough for a modal with five full paragraphs.
LARGEST_FRAME = 128 * 1024

# Spelled out because `mimetypes` reads the Windows registry, where scripts are often "text/plain".
_OWN_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# Any other attachment is only offered for download, so that it can never run as part of the page.
_PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
_WORDS_PREFIX = "demo-"
# Each variable of the page's words is left as a gap, for the page to fill.
_GAPS = {name: f"{{{name}}}" for name in ("bot", "count", "least", "most", "name", "place")}


class Page:
    """Each new tab joins `guild` as a new person, lands in `channel`, and is passed to `welcome`.

    Their language is the browser's, unless `language` names one for everybody.
    """

    def __init__(
        self,
        world: World,
        guild: int,
        channel: int,
        *,
        welcome: Callable[[Person], Awaitable[object]] | None = None,
        language: str | None = None,
    ) -> None:
        self._world, self._channel, self._welcome, self._language = world, channel, welcome, language
        self._visitors = Visitors(world, guild)
        self._static = {path.name: path for path in Path(__file__).with_name("static").iterdir()}
        self._sockets: set[web.WebSocketResponse] = set()
        self._welcomes: set[asyncio.Task[None]] = set()

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/", self._own_file)
        app.router.add_get("/static/{name}", self._own_file)
        app.router.add_get("/words", self._words)
        app.router.add_get("/file", self._attachment)
        app.router.add_get("/live", self._live)
        app.on_shutdown.append(self._close)

    def address(self, server_url: str) -> str:
        """What to open in a browser."""
        return f"{server_url.rstrip('/')}/"

    async def _own_file(self, request: web.Request) -> web.Response:
        require_own_site(request)
        path = self._static.get(request.match_info.get("name", "index.html"))
        if path is None or path.suffix not in _OWN_TYPES:
            raise web.HTTPNotFound(headers=HEADERS)
        body, kind = path.read_bytes(), _OWN_TYPES[path.suffix]
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=HEADERS)

    async def _words(self, request: web.Request) -> web.Response:
        require_own_site(request)
        say = translator(self._language_of(request))
        keys = (key for key in say.keys if key.startswith(_WORDS_PREFIX))
        words = {key.removeprefix(_WORDS_PREFIX): say(key, **_GAPS) for key in keys}
        return web.json_response({"language": say.language, "words": words}, headers=HEADERS)

    def _language_of(self, request: web.Request) -> str:
        return nearest(self._language or request.query.get("language", "")).code

    async def _attachment(self, request: web.Request) -> web.Response:
        require_own_site(request)
        url = request.query.get("url", "")
        body = self._world.file(url)
        if body is None:
            raise web.HTTPNotFound(headers=HEADERS)
        if kind := _PICTURE_TYPES.get(PurePosixPath(urlsplit(url).path).suffix.lower()):
            return web.Response(body=body, content_type=kind, headers=HEADERS)
        return web.Response(body=body, headers=HEADERS | {"Content-Disposition": "attachment"})

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        require_own_site(request, needs_origin=True)
        socket = web.WebSocketResponse(max_msg_size=LARGEST_FRAME, compress=False, timeout=1)
        await socket.prepare(request)
        locale = discord_locale(self._language_of(request))
        visitor = self._visitors.find(request.query.get("key", "")) or self._admit(locale)
        self._sockets.add(socket)
        try:
            if visitor:
                await Tab(socket, visitor, self._channel).serve()
            else:
                await socket.send_json({"type": "full"})
        finally:
            self._sockets.remove(socket)
        return socket

    def _admit(self, locale: str) -> Visitor | None:
        visitor = self._visitors.admit(locale)
        if visitor:
            task = asyncio.create_task(self._greet(visitor.person))
            self._welcomes.add(task)
            task.add_done_callback(self._welcomes.remove)
        return visitor

    async def _greet(self, person: Person) -> None:
        try:
            if self._welcome:
                await self._welcome(person)
        except Exception:
            log.exception("Could not welcome %s", person.name)

    async def _close(self, _: web.Application) -> None:
        for task in self._welcomes:
            task.cancel()
        closing = [socket.close(code=WSCloseCode.GOING_AWAY) for socket in self._sockets]
        await asyncio.gather(*self._welcomes, *closing, return_exceptions=True)

"""The page's addresses: its own files and words, the bot's attachments and the websocket."""

import asyncio
import html
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from bot.demo.page.guard import HEADERS, require_own_site
from bot.demo.page.tab import Tab
from bot.demo.page.visitors import Visitor, Visitors
from bot.demo.page.words import browser_language, catalogue
from bot.demo.world import Person, World
from bot.text.catalogue import translator
from bot.text.languages import nearest

log = logging.getLogger(__name__)

# Enough for a modal with five full paragraphs.
LARGEST_FRAME = 128 * 1024

# Spelled out because `mimetypes` reads the Windows registry, where scripts are often "text/plain".
_OWN_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# Any other attachment is only offered for download, so that it can never run as part of the page.
_PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}


class Page:
    """Each new tab joins `guild` as a new person, lands in `channel`, and is passed to `welcome`.

    Their language is the browser's, until `language` or a choice in a menu names one for everybody.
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
        self._world, self._channel, self._welcome = world, channel, welcome
        self._visitors = Visitors(world, guild, nearest(language).code if language else None)
        self._static = {path.name: path for path in Path(__file__).with_name("static").iterdir()}
        self._sockets: set[web.WebSocketResponse] = set()
        self._welcomes: set[asyncio.Task[None]] = set()

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/", self._index)
        app.router.add_get("/static/{name}", self._own_file)
        app.router.add_get("/words", self._words)
        app.router.add_get("/file", self._attachment)
        app.router.add_get("/live", self._live)
        app.on_shutdown.append(self._close)

    def address(self, server_url: str) -> str:
        """What to open in a browser."""
        return f"{server_url.rstrip('/')}/"

    def language_of(self, person: Person) -> str:
        """Their Discord locale may not tell, since Discord lacks some of our languages."""
        return next(visitor.language for visitor in self._visitors if visitor.person is person)

    async def _index(self, request: web.Request) -> web.Response:
        require_own_site(request)
        say = translator(self._language_for(request))
        template = self._static["index.html"].read_text("utf-8")
        page = template.format(language=say.language, noscript=html.escape(say("demo-noscript")))
        return web.Response(text=page, content_type="text/html", headers=HEADERS)

    async def _own_file(self, request: web.Request) -> web.Response:
        require_own_site(request)
        path = self._static.get(request.match_info["name"])
        if path is None or path.suffix not in _OWN_TYPES:
            raise web.HTTPNotFound(headers=HEADERS)
        body, kind = path.read_bytes(), _OWN_TYPES[path.suffix]
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=HEADERS)

    async def _words(self, request: web.Request) -> web.Response:
        require_own_site(request)
        return web.json_response(catalogue(self._language_for(request)), headers=HEADERS)

    def _language_for(self, request: web.Request) -> str:
        return self._visitors.language or browser_language(request)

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
        visitor = (
            self._visitors.find(request.query.get("key", ""))
            or self._visitors.returning(request.query.getall("earlier", ()))
            or self._admit(self._language_for(request))
        )
        self._sockets.add(socket)
        try:
            if visitor:
                with visitor.present():
                    await Tab(socket, visitor, self._visitors, self._channel).serve()
            else:
                await socket.send_json({"type": "full"})
        finally:
            self._sockets.remove(socket)
        return socket

    def _admit(self, language: str) -> Visitor | None:
        visitor = self._visitors.admit(language)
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

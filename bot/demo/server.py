"""Serves a `World` on loopback, so that an unmodified discord.py bot takes it for Discord."""

import asyncio
import inspect
import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from email.utils import formatdate
from typing import Any, Self
from urllib.parse import unquote

from aiohttp import BodyPartReader, web

from bot.demo.protocol.api import Api, Call
from bot.demo.protocol.faults import DROPPED, Faults
from bot.demo.protocol.gateway import Gateway, StartLimit
from bot.demo.protocol.limits import Admission, Limits, is_interaction
from bot.demo.simulator import ApiError, Json, Upload
from bot.demo.voice.calls import Calls
from bot.demo.world import World

HOST = "127.0.0.1"
_API = "/api/v10"
_LARGEST_BODY = 25 << 20
# Closing an idle connection just as the client reuses it would be a fault that nobody ordered.
_IDLE_CONNECTION_SECONDS = 365 * 24 * 60 * 60
# Longer than any client waits for an answer.
_FOR_EVER_SECONDS = 600


@dataclass(frozen=True)
class Request:
    """`path` is decoded and follows `/api/v10`. `status` is 0 if the connection was dropped."""

    at: float
    method: str
    path: str
    query: Mapping[str, str]
    body: Any
    status: int
    #: Whether it was the global limit that refused it.
    is_global: bool = False


@dataclass(frozen=True)
class _Answer:
    status: int
    data: Any = None
    headers: Mapping[str, str] = field(default_factory=dict)
    hang_seconds: float = 0


class LocalDiscord:
    """Use with `async with`. The addresses are known once it is entered."""

    def __init__(self, world: World, latency: float = 0.0, limits: bool = True, port: int = 0) -> None:
        self.world, self.port = world, port
        self.faults = Faults()
        self.requests: list[Request] = []
        #: Called, and awaited if need be, once a request has had its effect and before it is answered.
        self.on_request: list[Callable[[Request], object]] = []
        #: The number that `/gateway/bot` recommends.
        self.shard_count = 1
        self.voice = Calls(world, HOST, lambda: self.latency)
        self.gateway = Gateway(world, self.faults, self.voice)
        self.latency, self.limits = latency, limits
        self._api = Api(world)
        self._limits = Limits(world.now)
        self.app = web.Application(client_max_size=_LARGEST_BODY)
        self.app.router.add_route("*", _API + "/{path:.*}", self._serve_api)
        self.app.router.add_get("/gw", self._serve_gateway)
        self.app.on_response_prepare.append(self._date)
        self._unreachable_until = self._banned_until = 0.0

    async def __aenter__(self) -> Self:
        self._runner = web.AppRunner(
            self.app, access_log=None, shutdown_timeout=1, keepalive_timeout=_IDLE_CONNECTION_SECONDS
        )
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        self.gateway.url = self.gateway_url
        self.world.listeners.extend((self.gateway.publish, self.voice.observe))
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.world.listeners.remove(self.gateway.publish)
        await self.disconnect(resumable=False, seconds=math.inf)
        self.world.listeners.remove(self.voice.observe)
        await self.voice.close()
        await self._runner.cleanup()

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def api_url(self) -> str:
        return self.url + _API

    @property
    def gateway_url(self) -> str:
        return f"ws://{HOST}:{self.port}/gw"

    @property
    def token(self) -> str:
        return self.gateway.token

    @property
    def identifies(self) -> int:
        return self.gateway.identifies

    @property
    def connected(self) -> bool:
        """Whether any shard has identified or resumed on a connection that is still open."""
        return any(shard.send for shard in self.gateway.shards.values())

    @property
    def session_start_limit(self) -> StartLimit:
        return self.gateway.start_limit

    @property
    def latency(self) -> float:
        """A round trip, in seconds."""
        return self.gateway.latency

    @latency.setter
    def latency(self, seconds: float) -> None:
        self.gateway.latency = seconds

    @property
    def limits(self) -> bool:
        """Whether rate limits apply, that of one identify in five seconds included."""
        return self.gateway.limits

    @limits.setter
    def limits(self, enforced: bool) -> None:
        self.gateway.limits = enforced

    @property
    def nonce_seconds(self) -> float:
        return self._api.nonce_seconds

    @nonce_seconds.setter
    def nonce_seconds(self, seconds: float) -> None:
        self._api.nonce_seconds = seconds

    async def disconnect(self, resumable: bool = True, seconds: float = 0) -> None:
        """Drop the gateway and return. It refuses connections for `seconds`; the API stays up."""
        await self.gateway.disconnect(resumable, seconds)

    def cut_network(self, seconds: float) -> None:
        """For so long no packet gets through, and no connection that was open ever carries one again."""
        self._unreachable_until = self.world.now() + seconds
        self.gateway.drop_silently()
        self.voice.cut_network(seconds)

    def ban(self, seconds: float) -> None:
        """Cloudflare answers every call with a 429 of its own, which has no Via header."""
        self._banned_until = self.world.now() + seconds

    async def _date(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self.world.now(), usegmt=True)

    async def _lose(self, request: web.Request, seconds: float) -> web.Response:
        until = self.world.now() + seconds
        while request.transport and self.world.now() < until:  # noqa: ASYNC110
            await asyncio.sleep(min(1, until - self.world.now()))
        if request.transport:
            request.transport.abort()
        return web.Response()

    def _refuse_web_pages(self, request: web.Request) -> None:
        """Any site can make a browser call loopback, directly or by pointing its own name there."""
        ours = (f"{HOST}:{self.port}", f"localhost:{self.port}")
        if "Origin" in request.headers or request.headers.get("Host") not in ours:
            raise web.HTTPForbidden(text="This address is for the bot, not for web pages.")

    async def _serve_gateway(self, request: web.Request) -> web.StreamResponse:
        self._refuse_web_pages(request)
        if self.world.now() < self._unreachable_until:
            return await self._lose(request, _FOR_EVER_SECONDS)
        return await self.gateway.serve(request)

    async def _serve_api(self, request: web.Request) -> web.Response:
        self._refuse_web_pages(request)
        try:
            call = await _read(request)
        except ValueError:
            return _respond(_error(400, 50109, "The request body contains invalid JSON."))
        except ConnectionError:
            return web.Response(status=400)
        await self._travel()
        if self.world.now() < self._unreachable_until:
            return await self._lose(request, _FOR_EVER_SECONDS)
        if (banned := math.ceil(self._banned_until - self.world.now())) > 0:
            self.requests.append(
                Request(self.world.now(), call.method, call.path, call.query, call.body, 429)
            )
            return web.Response(status=429, text="Access denied", headers={"Retry-After": str(banned)})
        if is_interaction(call.path) or request.headers.get("Authorization") == f"Bot {self.token}":
            answer = self._answer(call)
        else:
            answer = _error(401, 0, "401: Unauthorized")
        is_global = answer.status == 429 and answer.data.get("global", False)
        now = self.world.now()
        logged = Request(now, call.method, call.path, call.query, call.body, answer.status, is_global)
        self.requests.append(logged)
        for callback in tuple(self.on_request):
            if inspect.isawaitable(result := callback(logged)):
                await result
        await self._travel()
        if self.world.now() < self._unreachable_until:
            return await self._lose(request, _FOR_EVER_SECONDS)
        return (
            await self._lose(request, answer.hang_seconds) if answer.status == DROPPED else _respond(answer)
        )

    async def _travel(self) -> None:
        if self.latency:
            await asyncio.sleep(self.latency / 2)

    def _answer(self, call: Call) -> _Answer:
        admission = self._limits.admit(call.method, call.path, enforce=self.limits)
        if admission.retry_after is not None:
            return _too_many(admission)
        fault = self.faults.take(call.method, call.path)
        if fault is None:
            return self._carry_out(call, admission.headers)
        if fault.retry_after is not None:
            return _too_many(Admission({}, fault.retry_after, fault.is_global))
        if fault.after_commit:
            self._carry_out(call, admission.headers)
        return replace(_error(fault.status, fault.code, "Injected fault"), hang_seconds=fault.hang_seconds)

    def _carry_out(self, call: Call, headers: Mapping[str, str]) -> _Answer:
        try:
            data = self._gateway_bot() if call.path == "/gateway/bot" else self._api.answer(call)
        except ApiError as error:
            return _Answer(error.status, error.to_json(), headers)
        return _Answer(204 if data is None else 200, data, headers)

    def _gateway_bot(self) -> Json:
        now, limit = self.world.now(), self.session_start_limit
        limit.renew(now)
        return {
            "url": self.gateway_url,
            "shards": self.shard_count,
            "session_start_limit": {
                "total": limit.total,
                "remaining": limit.remaining,
                "reset_after": math.ceil((limit.resets_at - now) * 1000),
                "max_concurrency": limit.max_concurrency,
            },
        }


async def _read(request: web.Request) -> Call:
    body, uploads = None, []
    if request.content_type.startswith("multipart/"):
        async for part in await request.multipart():
            if isinstance(part, BodyPartReader):
                data = bytes(await part.read())
                if part.name == "payload_json":
                    body = json.loads(data)
                else:
                    uploads.append(Upload(part.filename or "file", data))
        described = (body or {}).get("data", body or {}).get("attachments", ())
        alt = {each.get("filename"): each.get("description") for each in described}
        uploads = [replace(upload, description=alt.get(upload.filename)) for upload in uploads]
    elif data := await request.read():
        body = json.loads(data)
    reason = unquote(request.headers.get("X-Audit-Log-Reason", "")) or None
    return Call(request.method, request.path.removeprefix(_API), dict(request.query), body, uploads, reason)


def _error(status: int, code: int, message: str) -> _Answer:
    return _Answer(status, {"code": code, "message": message})


def _too_many(admission: Admission) -> _Answer:
    wait, is_global = admission.retry_after or 0, admission.is_global
    headers = {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": "global" if is_global else "user"}
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    data = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
    return _Answer(429, data, admission.headers | headers)


def _respond(answer: _Answer) -> web.Response:
    # Without Via, discord.py takes a 429 for a Cloudflare ban. It also wants a content type with no charset.
    headers = {"Via": "1.1 google", **answer.headers}
    if answer.data is None:
        return web.Response(status=answer.status, headers=headers)
    body = json.dumps(answer.data).encode()
    return web.Response(status=answer.status, body=body, headers=headers, content_type="application/json")

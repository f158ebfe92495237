"""One open tab: its websocket, with updates going out and actions coming in."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.demo.page import earphones
from bot.demo.page.actions import Gone, Request, Select
from bot.demo.page.view import View
from bot.demo.page.visitors import Visitor, Visitors
from bot.demo.simulator import ApiError, Json
from bot.demo.world import Refused, Reply

#: How long Discord waits for a bot to acknowledge an interaction.
PATIENCE_SECONDS = 3.0
# A burst of events becomes one update.
_GATHER_SECONDS = 0.02
# Some changes, such as the bot registering its commands, raise no event.
_RECHECK_SECONDS = 1.0
# Discord's error codes for which the page has words of its own.
_PROBLEMS = {
    20016: "slowmode",
    30010: "too-many-reactions",
    50001: "forbidden",
    50013: "forbidden",
    50083: "thread-closed",
    160005: "thread-closed",
}


class Tab:
    def __init__(
        self, socket: web.WebSocketResponse, visitor: Visitor, visitors: Visitors, home: int
    ) -> None:
        self._socket, self._visitor, self._visitors = socket, visitor, visitors
        self._world = visitor.person.world
        self._view = View(visitor, home)
        self._stirred = asyncio.Event()
        self._outcomes: list[Json] = []

    async def serve(self) -> None:
        """Runs until the socket closes."""
        self._world.listeners.append(self._on_event)
        try:
            async with asyncio.TaskGroup() as tasks:
                writer = tasks.create_task(self._write())
                sound = tasks.create_task(earphones.play(self._socket, self._visitor))
                async for frame in self._socket:
                    if frame.type is WSMsgType.TEXT:
                        self._perform(frame.data, tasks)
                writer.cancel()
                sound.cancel()
        finally:
            self._world.listeners.remove(self._on_event)

    def _on_event(self, event: str, payload: Json) -> None:
        self._view.notice(event, payload)
        self._stirred.set()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json({"type": "hello", "key": self._visitor.key})
            while True:
                self._stirred.clear()
                # An outcome follows the update that it caused, so a control stays busy until that shows.
                frames, self._outcomes = [self._view.update(), *self._outcomes], []
                for frame in filter(None, frames):
                    await self._socket.send_json(frame)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_RECHECK_SECONDS):
                        await self._stirred.wait()
                await asyncio.sleep(_GATHER_SECONDS)

    def _perform(self, text: str, tasks: asyncio.TaskGroup) -> None:
        try:
            request = Request.model_validate_json(text)
        except ValidationError:
            self._report(None, problem="invalid")
            return
        try:
            reply = request.action.perform(self._visitor)
            if isinstance(request.action, Select):
                self._visitors.follow_choice(request.action.chosen(self._visitor))
        except Gone:
            self._report(request.ref, problem="gone")
        except Refused as refusal:
            code = refusal.__cause__.code if isinstance(refusal.__cause__, ApiError) else 0
            self._report(request.ref, problem=_PROBLEMS.get(code, "refused"))
        else:
            if reply is None:
                self._report(request.ref)
            else:
                tasks.create_task(self._await_answer(request.ref, reply))

    async def _await_answer(self, ref: int, reply: Reply) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                # A form or a list of suggestions raises no event.
                while not reply.acknowledged:  # noqa: ASYNC110
                    await asyncio.sleep(_GATHER_SECONDS)
        if reply.modal:
            self._visitor.form = reply
        problem = None if reply.acknowledged else "unanswered"
        self._report(ref, modal=reply.modal, suggestions=reply.suggestions, problem=problem)

    def _report(self, ref: int | None, **outcome: object) -> None:
        self._outcomes.append({"type": "done", "ref": ref, **outcome})
        self._stirred.set()

"""Tells a table why its game keeps waiting, if Discord holds the bot to the channel's slowmode."""

import json
from http import HTTPStatus

import aiohttp

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import Code
from bot.runtime import actions
from bot.runtime.background.log_context import current_table
from bot.runtime.draft import STALL_WORTH_TELLING, Draft
from bot.runtime.engine import Engine

TOPIC = "slowed-down"


def watch(engine: Engine, api: Api) -> None:
    """discord.py waits out such a refusal without raising it, so only the trace can see it."""

    async def answered(_: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
        response, live = call.response, engine.tables.get(current_table.get() or 0)
        if live is None or response.status != HTTPStatus.TOO_MANY_REQUESTS:
            return
        answer = json.loads(await response.read()) if response.content_type == "application/json" else {}
        if answer.get("code") == Code.SLOWMODE and answer["retry_after"] >= STALL_WORTH_TELLING:
            api.tasks.spawn(engine.change(live, _tell_once))

    api.trace.on_request_end.append(answered)


def _tell_once(draft: Draft) -> None:
    if draft.playing and all(item.spec.topic != TOPIC for item in draft.live.outbox.items):
        actions.tell_everyone(draft, TOPIC)

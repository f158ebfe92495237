"""Takes the countdown off a private panel once it is no longer true.

The edit goes through the token of the click, which no rate limit counts and which a restart loses.
"""

import asyncio
import contextlib
import re
from dataclasses import replace
from typing import NamedTuple

from bot.core.events import Viewer
from bot.discord_ui.api.failures import FAILURES, retry
from bot.discord_ui.commands.request import TOKEN_SECONDS, Request, ShownPanel
from bot.discord_ui.views import cards
from bot.runtime.background.log_context import about
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable

_LINE_WITH_COUNTDOWN = re.compile(r"^.*(?<!\\)<t:(\d+):R>.*$", re.MULTILINE)


class _Running(NamedTuple):
    panel: ShownPanel
    user: int
    ends: int
    expiry: asyncio.TimerHandle


class PanelClocks:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # By message.
        self._running: dict[LiveTable, dict[int, _Running]] = {}
        engine.listeners.append(self._changed)

    def answered(self, request: Request) -> None:
        live, panel = request.live, request.shown
        # The panels of a game without secrets move on by themselves.
        if live is None or panel is None or not live.table.dealt or not live.game.secretive:
            return
        self._forget(live, panel.message)
        if countdown := _LINE_WITH_COUNTDOWN.search(panel.card.body):
            expiry = asyncio.get_running_loop().call_later(TOKEN_SECONDS, self._stop, live, panel.message)
            running = _Running(panel, request.user, int(countdown[1]), expiry)
            self._running.setdefault(live, {})[panel.message] = running
            self._changed(live)

    def _changed(self, live: LiveTable) -> None:
        for message, running in list(self._running.get(live, {}).items()):
            # By what its reader knows, so that the moment of the edit tells them nothing.
            viewers = (None, live.table.seat_of(running.user))
            if all(running.ends != _turn_ends(live, viewer) for viewer in viewers):
                self._stop(live, message)

    def _stop(self, live: LiveTable, message: int) -> None:
        if running := self._forget(live, message):
            self._engine.tasks.spawn(_edit(live, running.panel))

    def _forget(self, live: LiveTable, message: int) -> _Running | None:
        panels = self._running.get(live, {})
        if running := panels.pop(message, None):
            running.expiry.cancel()
        if not panels:
            self._running.pop(live, None)
        return running


def _turn_ends(live: LiveTable, viewer: Viewer) -> int | None:
    if not live.playing:
        return None
    view = live.journal.view(viewer)
    voting = live.game.voting_time(view)
    return int(voting.ends_at if voting else live.game.deadline(view) or 0)


async def _edit(live: LiveTable, panel: ShownPanel) -> None:
    body = _LINE_WITH_COUNTDOWN.sub(f"⌛ {live.say('panel-outdated')}", panel.card.body)
    # The buttons stay, and with them a menu that its reader may have open.
    embed = cards.arguments(replace(panel.card, body=body))["embed"]
    with about(live.table.id, secret=True), contextlib.suppress(*FAILURES):
        await retry(lambda: panel.edit(embed=embed), tries=1, secret=True)

"""Moves each player's latest panel on when the next cards come, or the game ends.

A private message can be reached only through the token of a click, which lasts 15 minutes and is not stored.
Without one a panel stays as it is, and any of its buttons brings it up to date.
"""

import asyncio
import contextlib
from dataclasses import dataclass

from discord import InteractionResponseType, WebhookMessage

from bot.discord_ui.api.failures import FAILURES
from bot.discord_ui.commands.request import TOKEN_SECONDS, Request, with_picture
from bot.discord_ui.games.ostrov import channel
from bot.discord_ui.games.ostrov.panel import final_panel, panel
from bot.discord_ui.views import cards
from bot.discord_ui.views.context import ViewContext
from bot.games.ostrov.state import State
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Stage

# How long a panel waits for the channel's own message, which would otherwise push it off a phone's screen.
CHANNEL_WAIT_SECONDS = 5
CHANNEL_LOOK_SECONDS = 0.2
# Well under the number of waiting pictures at which an island becomes text.
MOVED_AT_ONCE = 10


@dataclass(slots=True)
class _Panel:
    request: Request
    expires_at: float
    # The step that it shows.
    step: int
    # None while the panel is the click's own response.
    follow_up: WebhookMessage | None = None


class OpenPanels:
    def __init__(self) -> None:
        self._tables: dict[LiveTable, dict[int, _Panel]] = {}
        self._moving: set[LiveTable] = set()
        self._places = asyncio.Semaphore(MOVED_AT_ONCE)
        self._engine: Engine | None = None

    def release(self, request: Request) -> None:
        """The answer to this click is about to draw the player's panel, and nothing else may meanwhile."""
        if request.live:
            self._tables.get(request.live, {}).pop(request.user, None)

    def keep(self, request: Request, live: LiveTable, step: int, *, is_new: bool = False) -> None:
        """The answer shows the panel at this step: in a new message, or in the one that was clicked."""
        if self._engine is None:
            self._engine = request.engine
            request.engine.listeners.append(self._changed)
        kept = _Panel(request, request.engine.now() + TOKEN_SECONDS, step)

        def answered(taken: bool) -> None:
            # After a deferred click on the channel's message, the token's response is that public message.
            own = not is_new or request.interaction.response.type is InteractionResponseType.channel_message
            if taken and own:
                self._tables.setdefault(live, {})[request.user] = kept
                self._changed(live)

        request.afterwards = answered

    def _changed(self, live: LiveTable) -> None:
        if self._engine and live not in self._moving and self._behind(live):
            self._moving.add(live)
            self._engine.tasks.spawn(self._move_all(live))
        elif not live.playing and live not in self._moving:
            self._tables.pop(live, None)

    def _behind(self, live: LiveTable) -> list[_Panel]:
        if not (panels := self._tables.get(live)):
            return []
        step = live.journal.view(None).number
        return [each for each in panels.values() if not live.playing or each.step != step]

    async def _move_all(self, live: LiveTable) -> None:
        try:
            while self._behind(live):
                await _channel_told(live)
                await asyncio.gather(*(self._move(live, each) for each in self._behind(live)))
        finally:
            self._moving.discard(live)
            if not live.playing:
                self._tables.pop(live, None)

    async def _move(self, live: LiveTable, old: _Panel) -> None:
        request, panels = old.request, self._tables[live]
        async with self._places:
            if panels.get(request.user) is not old:
                return
            del panels[request.user]
            seat = live.table.seat_of(request.user)
            if seat is None or request.engine.now() >= old.expires_at:
                return
            context: ViewContext[State] = ViewContext(live, seat)
            with contextlib.suppress(*FAILURES):
                if not live.playing:
                    await _redraw(old, final_panel(context.say, context.view, seat))
                    return
                if channel.has_own_message(context.view):
                    await _post_again(old, panel(context))
                else:
                    await _redraw(old, panel(context))
                old.step = context.view.number
                panels.setdefault(request.user, old)


async def _channel_told(live: LiveTable) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(CHANNEL_WAIT_SECONDS):
            while live.playing and any(i.stage is Stage.OWED for i in live.outbox.unfinished):  # noqa: ASYNC110
                await asyncio.sleep(CHANNEL_LOOK_SECONDS)


async def _redraw(shown: _Panel, card: cards.Card) -> None:
    arguments = cards.arguments(await with_picture(shown.request, card))
    edit = shown.follow_up.edit if shown.follow_up else shown.request.interaction.edit_original_response
    await edit(attachments=arguments.pop("files", []), **arguments)


async def _post_again(shown: _Panel, card: cards.Card) -> None:
    interaction = shown.request.interaction
    delete_old = shown.follow_up.delete if shown.follow_up else interaction.delete_original_response
    arguments = cards.arguments(await with_picture(shown.request, card))
    shown.follow_up = await interaction.followup.send(**arguments, ephemeral=True, wait=True)
    # Its reader may have dismissed it.
    with contextlib.suppress(*FAILURES):
        await delete_old()

"""Pings those who have asked for it when a lobby opens on their server."""

import contextlib

import discord

from bot.core.commands import Refusal
from bot.core.table import Status
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.outbox.once import send_once
from bot.discord_ui.views.cards import Button, Card, Colour, Target
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.lobby_calls import NOTIFY
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import LOBBY, OutboxItem
from bot.runtime.store import StorageError
from bot.text.catalogue import Translator

STOP = "stop-notifying"
QUIET_HOURS = 6
# As many mentions as fit in a message.
PINGS_A_MESSAGE = 80
MOST_PEOPLE = 5 * PINGS_A_MESSAGE


class Pings:
    def __init__(self, engine: Engine, api: Api, messages: LiveMessages, settings: Settings) -> None:
        self._engine, self._api, self._settings = engine, api, settings
        self._subscriptions = engine.store.subscriptions
        messages.announced.append(self._announced)

    def commands(self) -> dict[str, Handler]:
        return {NOTIFY: self.subscribe}

    def buttons(self) -> dict[str, Handler]:
        return {NOTIFY: self.subscribe, STOP: self.stop}

    async def subscribe(self, request: Request) -> Answer:
        guild = request.interaction.guild_id
        if guild is None:
            return Refusal("not-in-a-server")
        users = await self._subscriptions.users(guild, request.game)
        if len(users) >= MOST_PEOPLE and request.user not in users:
            return Refusal("too-many-to-notify", {"limit": MOST_PEOPLE})
        place = request.interaction.channel
        channel = place.parent_id if isinstance(place, discord.Thread) else request.interaction.channel_id
        await self._subscriptions.add(guild, request.game, request.user, channel or 0)
        say = request.say_as_clicked if request.clicked else await self._settings.say_on_server(request)
        text = say("notify-on", game=say(f"{request.game}-title"), hours=QUIET_HOURS)
        return Card(f"🔔 {text}", rows=((_stop_button(say, request.game),),))

    async def stop(self, request: Request) -> Answer:
        await self._subscriptions.remove(request.interaction.guild_id or 0, request.game, request.user)
        return Card(f"🔕 {request.say_as_clicked('notify-off')}")

    def _announced(self, item: OutboxItem) -> None:
        if item.spec.topic == LOBBY and item.number == 0 and (live := self._engine.tables.get(item.table)):
            self._api.tasks.spawn(self._ping(live))

    async def _ping(self, live: LiveTable) -> None:
        """It is noted first, since a ping that a crash loses does less harm than one that is repeated."""
        table, say, now = live.table, live.say, self._engine.now()
        place = self._api.cached_channel(table.guild, table.channel)
        # A mention would pull them into it.
        if table.status is not Status.LOBBY or (isinstance(place, discord.Thread) and place.is_private()):
            return
        # Without the members intent, only those who asked in a hidden channel are known to see it.
        parent = place.parent if isinstance(place, discord.Thread) else place
        hidden = parent and any(each.view_channel is False for each in parent.overwrites.values())
        asked_in = parent.id if parent and hidden else None
        context = ViewContext[object](live, None)
        text = say("lobby-ping", game=say(f"{table.game}-title"), link=context.link(LOBBY))
        join = Button(say("button-join"), context.target("here"), discord.ButtonStyle.success)
        rows, consent = (
            ((join, _stop_button(say, table.game)),),
            say("lobby-consent") if context.secretive else None,
        )
        with contextlib.suppress(StorageError, *FAILURES):
            since = now - QUIET_HOURS * 3600
            users = await self._subscriptions.take(
                table.guild, table.game, table.people, since, now, asked_in
            )
            for first in range(0, len(users), PINGS_A_MESSAGE):
                pings = tuple(users[first:][:PINGS_A_MESSAGE])
                card = Card(f"🔔 {text}", colour=Colour.GOLD, footer=consent, rows=rows, pings=pings)
                await send_once(self._api, table.channel, card, f"ping {table.id} {first}", None)


def _stop_button(say: Translator, game: str) -> Button:
    return Button(say("button-stop-notifying"), Target(STOP, 0, say.tag, game), emoji="🔕")

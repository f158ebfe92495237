"""For a message that got through anyway: in a thread, from an administrator, or with no overwrite."""

from collections import Counter

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES, is_refusal
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.outbox.relay import Relay, RelayedLine
from bot.discord_ui.silence.notices import Notice, tell
from bot.discord_ui.silence.two_factor import wants_two_factor
from bot.runtime.engine import Engine

# Deletions that may wait in one channel. More messages than that are left standing.
DELETIONS_LIMIT = 40


class Fallback:
    def __init__(self, engine: Engine, api: Api, relay: Relay) -> None:
        self._engine = engine
        self._api = api
        self._relay = relay
        self._reminders = Throttle(1, 60, engine.now)
        self._deleting: Counter[int] = Counter()

    async def heard(self, message: discord.Message) -> None:
        channel, user = message.channel.id, message.author.id
        tables = self._engine.tables
        # A thread under the game's channel is just as public, unless it has a game of its own.
        parent = message.channel.parent_id if isinstance(message.channel, discord.Thread) else 0
        live = tables.in_channel(channel) or tables.in_channel(parent)
        if live is None or not live.playing or message.is_system():
            return
        if user in live.silenced():
            reminder = "dead-keep-silent"
        elif user in live.gagged():
            reminder = "gagged-keep-silent"
        elif live.night and live.conduct.quiet_nights and user in live.table.people:
            reminder = "night-keep-silent"
        else:
            return
        if self._reminders.allows(user):
            self._relay.send(user, RelayedLine(live.say(reminder, channel=f"<#{channel}>")))
        held = self._api.permissions(live)
        if held and not held.manage_messages:
            tell(self._engine, self._api, live, Notice.TEXT)
        elif held and self._deleting[channel] < DELETIONS_LIMIT:
            self._deleting[channel] += 1
            try:
                await self._api.call(Priority.EDIT, message.delete, rises_to=Priority.OVERDUE, tries=3)
            except FAILURES as error:
                if is_refusal(error) and not isinstance(error, discord.NotFound):
                    tell(
                        self._engine,
                        self._api,
                        live,
                        Notice.TWO_FACTOR if wants_two_factor(error) else Notice.TEXT,
                    )
            finally:
                self._deleting -= Counter([channel])

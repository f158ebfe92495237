"""For a message that got through anyway: in a thread, from an administrator, or with no overwrite."""

from collections import Counter

import discord

from bot.discord_ui.failures import FAILURES, is_refusal, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.silence.notices import Notice, tell
from bot.discord_ui.silence.two_factor import wants_two_factor
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.whispers import Whisper, Whispers
from bot.discord_ui.wire import Wire
from bot.text.catalogue import voice

# Deletions that may wait in one channel. More messages than that are left standing.
DELETIONS_LIMIT = 40


class Fallback:
    def __init__(self, wire: Wire, whispers: Whispers) -> None:
        self._wire = wire
        self._whispers = whispers
        self._reminders = Throttle(1, 60, wire.engine.now)
        self._deleting: Counter[int] = Counter()

    async def heard(self, message: discord.Message) -> None:
        channel, user = message.channel.id, message.author.id
        tables = self._wire.engine.tables
        # A thread under the game's channel is just as public, unless it has a game of its own.
        parent = message.channel.parent_id if isinstance(message.channel, discord.Thread) else 0
        live = tables.in_channel(channel) or tables.in_channel(parent)
        if live is None or not live.playing or message.is_system():
            return
        if user in live.silenced():
            reminder = "dead-keep-silent"
        elif live.night and live.table.settings.get("quiet_nights") and user in live.table.people:
            reminder = "night-keep-silent"
        else:
            return
        if self._reminders.allows(user):
            self._whispers.send(user, Whisper(voice(live.table.language)(reminder, channel=f"<#{channel}>")))
        held = self._wire.permissions(live)
        if held and not held.manage_messages:
            tell(self._wire, live, Notice.TEXT)
        elif held and self._deleting[channel] < DELETIONS_LIMIT:
            self._deleting[channel] += 1
            try:
                await persist(lambda: self._wire.gate.call(Priority.EDIT, message.delete), tries=3)
            except FAILURES as error:
                if is_refusal(error) and not isinstance(error, discord.NotFound):
                    tell(self._wire, live, Notice.TWO_FACTOR if wants_two_factor(error) else Notice.TEXT)
            finally:
                self._deleting -= Counter([channel])

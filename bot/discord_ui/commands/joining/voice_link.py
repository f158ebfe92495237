"""Links a lobby to the voice channel in which its people talk, for the narrator to speak in."""

from dataclasses import replace

import discord

from bot.core.table import Status, Table
from bot.discord_ui.api.api import Api
from bot.discord_ui.outbox.renderer import Renderer
from bot.runtime.background.tasks import Lanes
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.speech.problems import Problem


class VoiceLinks:
    def __init__(self, engine: Engine, api: Api, renderer: Renderer) -> None:
        self._engine = engine
        self._client = api.client
        self._renderer = renderer
        self._lanes = Lanes(api.tasks, self._store)
        engine.listeners.append(self.notice)

    def notice(self, live: LiveTable) -> None:
        """The link follows the host until the game begins. A game without one can still get it."""
        if self._channel_for(live, live.table) != live.table.found_voice:
            self._lanes.kick(live)

    def link(self, draft: Draft) -> None:
        draft.table = replace(draft.table, found_voice=self._channel_for(draft.live, draft.table))

    async def _store(self, live: LiveTable) -> None:
        await self._engine.change_until_stored(live, self.link)

    def _channel_for(self, live: LiveTable, table: Table) -> int | None:
        guild = self._client.get_guild(table.guild)
        in_lobby = table.status is Status.LOBBY
        unlinked = live.playing and not (table.voice or table.found_voice or table.unspoken)
        if not (in_lobby or unlinked) or guild is None or guild.unavailable:
            return table.found_voice
        if self._renderer.speech_problem(live) is Problem.OFF:
            return None
        channel = _where_they_talk(guild, table) if in_lobby else _where_they_gathered(guild, table)
        return channel.id if channel else None


def _channels(guild: discord.Guild) -> dict[int, discord.VoiceChannel]:
    return {channel.id: channel for channel in guild.voice_channels if channel != guild.afk_channel}


def _hosts_channel(guild: discord.Guild, table: Table) -> discord.VoiceChannel | None:
    return next(
        (channel for channel in _channels(guild).values() if table.host in channel.voice_states), None
    )


def _where_they_talk(guild: discord.Guild, table: Table) -> discord.VoiceChannel | None:
    channels = _channels(guild)
    chat, linked = channels.get(table.channel), channels.get(table.found_voice or 0)
    if chat and chat.voice_states:
        return chat
    if hosts := _hosts_channel(guild, table):
        return hosts
    # A host whose call has dropped does not take the narrator from the others.
    return linked if linked and linked.voice_states.keys() & table.people else chat


def _where_they_gathered(guild: discord.Guild, table: Table) -> discord.VoiceChannel | None:
    """With no lobby to ask, it takes the host and most of the people, and nobody who is not playing."""
    channel = _hosts_channel(guild, table)
    if channel is None:
        return None
    present, people = channel.voice_states.keys(), set(table.people)
    return channel if present <= people and 2 * len(present) > len(people) else None

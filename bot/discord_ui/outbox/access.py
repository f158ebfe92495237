"""Finds out whether the bot can write in a table's channel, and whether the players can vote there."""

import asyncio
import contextlib
from functools import partial
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.outbox.pauses import PauseCause
from bot.runtime.live import LiveTable

Channel: TypeAlias = discord.abc.GuildChannel | discord.Thread


class Access(NamedTuple):
    may_write: bool = False
    archived: bool = False
    # What keeps the table as a whole from voting.
    obstacle: PauseCause | None = None
    # Players who cannot see the channel, where they are too few to stop the game.
    shut_out: frozenset[int] = frozenset()


class _Visibility(NamedTuple):
    """All that decides who sees a channel, except who has which role."""

    roles: frozenset[tuple[int, int]]
    overwrites: frozenset[tuple[int, int, int]]

    @property
    def denies(self) -> bool:
        return any(deny for _, _, deny in self.overwrites)


class AccessCheck:
    def __init__(self, api: Api) -> None:
        self._api = api
        # Without the members intent each player's roles cost a call, so they are asked for only on a change.
        self._playable: WeakKeyDictionary[LiveTable, _Visibility] = WeakKeyDictionary()

    def remember(self, live: LiveTable) -> None:
        """For a lobby, whose people show by joining that they see the channel."""
        channel = self._api.cached_channel(live.table.guild, live.table.channel)
        if live not in self._playable and channel and (visibility := _visibility(channel)):
            self._playable[live] = visibility

    async def look(self, live: LiveTable, guild: discord.Guild) -> Access:
        channel = guild.get_channel_or_thread(live.table.channel) or await self._fetch(guild, live)
        if channel is None or (visibility := _visibility(channel)) is None:
            return Access()
        held = channel.permissions_for(guild.me)
        thread = channel if isinstance(channel, discord.Thread) else None
        may_send = held.send_messages_in_threads if thread else held.send_messages
        access = Access(held.view_channel and may_send and held.embed_links, bool(thread and thread.archived))
        if thread and thread.locked:
            return access._replace(obstacle=PauseCause.LOCKED)
        if not live.playing:
            return access
        known = self._playable.get(live)
        changed = visibility.denies if known is None else visibility != known
        open_to_all = guild.default_role.permissions >= _to_vote(channel) and not visibility.denies
        if (changed or live.table.cut_off_at is not None) and not open_to_all:
            players = await self._players(guild, live)
            shut_out = frozenset(p.id for p in players if not channel.permissions_for(p) >= _to_vote(channel))
            if shut_out and 2 * len(shut_out) >= len(players):
                return access._replace(obstacle=PauseCause.HIDDEN)
            access = access._replace(shut_out=shut_out)
        self._playable[live] = visibility
        return access

    async def _fetch(self, guild: discord.Guild, live: LiveTable) -> Channel | None:
        """The gateway keeps no archived thread."""
        request = partial(guild.fetch_channel, live.table.channel)
        with contextlib.suppress(discord.HTTPException):
            return await self._api.call(Priority.ANNOUNCEMENT, request)
        return None

    async def _players(self, guild: discord.Guild, live: LiveTable) -> list[discord.Member]:
        """The people who are in play and still on the server."""

        async def fetch(user: int) -> discord.Member | None:
            with contextlib.suppress(discord.HTTPException):
                return await self._api.call(Priority.EDIT, partial(guild.fetch_member, user))
            return None

        found = await asyncio.gather(*map(fetch, sorted(live.busy_people(live.table, live.journal))))
        return [member for member in found if member]


def _to_vote(channel: Channel) -> discord.Permissions:
    in_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return discord.Permissions(view_channel=True, read_message_history=True, connect=in_voice)


def _visibility(channel: Channel) -> _Visibility | None:
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if parent is None:
        return None
    needed = _to_vote(channel).value
    roles = ((r.id, r.permissions.value & needed) for r in channel.guild.roles if not r.is_bot_managed())
    overwrites = (
        (target.id, *(side.value & needed for side in overwrite.pair()))
        for target, overwrite in parent.overwrites.items()
    )
    return _Visibility(
        frozenset((role, bits) for role, bits in roles if bits),
        frozenset((target, allow, deny) for target, allow, deny in overwrites if allow or deny),
    )

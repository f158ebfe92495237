"""Calls through discord.py's HTTP client. Its public ones need a cached object, or drop unknown bits."""

import asyncio
from typing import TYPE_CHECKING, Any

import aiohttp
import discord
from discord.http import Ratelimit

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

SWEEP_SECONDS = 5
# A bucket that is full again and has been unused for this long is forgotten.
IDLE_BUCKET_SECONDS = 5
BUCKETS_KEPT = 256
# The audit log shows it to administrators, so it is the same whatever the cause.
REASON = "Mafiáni"


class Rest:
    def __init__(self, client: discord.Client) -> None:
        self._http = client.http

    async def gateway_limits(self) -> tuple[int, "SessionStartLimit"]:
        """The number of shards that Discord advises, and its `session_start_limit`."""
        shards, _, limit = await self._http.get_bot_gateway()
        return shards, limit

    async def overwrite(self, channel: int, target: int) -> tuple[int, int]:
        """The allowed and the denied bits."""
        found: Any = await self._http.get_channel(channel)
        entries = (each for each in found.get("permission_overwrites", ()) if int(each["id"]) == target)
        return next(((int(each["allow"]), int(each["deny"])) for each in entries), (0, 0))

    async def set_overwrite(self, channel: int, target: int, bits: tuple[int, int], *, role: bool) -> None:
        if any(bits):
            await self._http.edit_channel_permissions(
                channel, target, str(bits[0]), str(bits[1]), 0 if role else 1, reason=REASON
            )
        else:
            await self._http.delete_channel_permissions(channel, target, reason=REASON)

    async def is_muted(self, guild: int, user: int) -> bool:
        return bool((await self._http.get_member(guild, user))["mute"])

    async def set_mute(self, guild: int, user: int, muted: bool) -> None:
        await self._http.edit_member(guild, user, mute=muted, reason=REASON)

    async def delete_thread(self, thread: int) -> None:
        await self._http.delete_channel(thread, reason=REASON)

    async def archive_thread(self, thread: int) -> None:
        await self._http.edit_channel(thread, archived=True, reason=REASON)

    async def delete_event(self, guild: int, event: int) -> None:
        await self._http.delete_scheduled_event(guild, event)

    async def reactors(
        self, channel: int, message: int, emoji: str, limit: int, *, after: int | None, burst: bool
    ) -> list[int]:
        """One page. `Reaction.users` asks until a page is empty, and so makes calls that nothing paces."""
        kind = discord.ReactionType.burst if burst else discord.ReactionType.normal
        users = await self._http.get_reaction_users(channel, message, emoji, limit, after, type=kind.value)
        return [int(user["id"]) for user in users]


def cached_overwrite(channel: discord.abc.GuildChannel, target: int) -> tuple[int, int]:
    return next(((each.allow, each.deny) for each in channel._overwrites if each.id == target), (0, 0))


def set_timeout(session: aiohttp.ClientSession, timeout: aiohttp.ClientTimeout) -> None:
    """discord.py makes the session itself, with aiohttp's five minutes."""
    session._timeout = timeout


def sweep_buckets_rarely(client: discord.Client) -> None:
    """discord.py searches all rate-limit buckets at each new one, and keeps each for five minutes.

    Each channel, thread and DM has several, of over a kilobyte each.
    """
    buckets, due = client.http._buckets, 0.0

    def is_idle(bucket: Ratelimit, now: float) -> bool:
        in_use = bucket.outgoing or bucket._pending_requests or bucket._sleeping.locked()
        return not in_use and max(bucket.expires or 0, bucket._last_request + IDLE_BUCKET_SECONDS) < now

    def sweep_if_due() -> None:
        nonlocal due
        if len(buckets) > BUCKETS_KEPT and (now := asyncio.get_running_loop().time()) >= due:
            due = now + SWEEP_SECONDS
            for key in [key for key, bucket in buckets.items() if is_idle(bucket, now)]:
                del buckets[key]

    vars(client.http).update(_try_clear_expired_ratelimits=sweep_if_due)

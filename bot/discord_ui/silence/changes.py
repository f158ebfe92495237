"""The calls that make, check and undo one restraint."""

import contextlib
import secrets
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import discord

from bot.discord_ui import cards
from bot.discord_ui.cards import Card
from bot.discord_ui.failures import persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.silence.two_factor import wants_two_factor
from bot.discord_ui.wire import Wire
from bot.runtime.live import Hold
from bot.runtime.restraints import Before, Kind, Restraint
from bot.text.catalogue import voice

T = TypeVar("T")

# The audit log shows it to administrators, so it is the same whatever the cause.
REASON = "Mafiáni"

_SEND = discord.Permissions(send_messages=True).value
_BITS = {
    Kind.OWN_VOICE: _SEND,
    Kind.CHANNEL: _SEND,
    Kind.MEMBER: discord.Permissions(send_messages=True, add_reactions=True).value,
}


def restrained(kind: Kind, found: Before) -> Before:
    bits = _BITS[kind]
    if kind is Kind.OWN_VOICE:
        return Before(found.allowed | bits, found.denied & ~bits)
    return Before(found.allowed & ~bits, found.denied | bits)


def restored(kind: Kind, found: Before, before: Before) -> Before:
    """A bit goes back only if we changed it and it is still as we left it. The rest is a moderator's."""
    made = restrained(kind, before)
    ours = _differing(before, made) & ~_differing(made, found)
    return Before(*((now & ~ours) | (then & ours) for now, then in zip(found, before, strict=True)))


def _differing(one: Before, other: Before) -> int:
    return (one.allowed ^ other.allowed) | (one.denied ^ other.denied)


class Changes:
    def __init__(self, wire: Wire, tries: int | None = None) -> None:
        self._wire = wire
        self._tries = tries
        self._http = wire.client.http

    async def overwrite(self, restraint: Restraint) -> Before:
        """Asked of Discord. The cache may still show our last change, which would then be kept for good."""
        channel: Any = await self._call(lambda: self._http.get_channel(restraint.channel))
        for entry in channel.get("permission_overwrites", ()):
            if int(entry["id"]) == restraint.target:
                return Before(int(entry["allow"]), int(entry["deny"]))
        return Before()

    async def expecting(self, restraint: Restraint, expected: Before) -> Before:
        """A player's overwrite, with no call if the cache shows just what our own last change left.

        Any other value may be the cache's lag or a moderator's doing, so Discord is asked.
        """
        channel = self._wire.cached_channel(restraint.guild, restraint.channel)
        connected = Hold.GATEWAY not in self._wire.engine.outages
        if restraint.kind is Kind.MEMBER and connected and isinstance(channel, discord.abc.GuildChannel):
            # The public accessors drop the bits that discord.py has no name for.
            cached = (Before(o.allow, o.deny) for o in channel._overwrites if o.id == restraint.target)
            if next(cached, Before()) == expected:
                return expected
        return await self.overwrite(restraint)

    def looks_lifted(self, restraint: Restraint) -> bool:
        """Going by the cache, which may be behind."""
        channel = self._wire.cached_channel(restraint.guild, restraint.channel)
        if not isinstance(channel, discord.abc.GuildChannel):
            return False
        allowed, denied = channel.overwrites_for(discord.Object(restraint.target)).pair()
        found = Before(allowed.value, denied.value)
        return restrained(restraint.kind, found) != found

    async def is_lifted(self, restraint: Restraint) -> bool:
        if restraint.kind is Kind.MUTE:
            member = await self._call(lambda: self._http.get_member(restraint.guild, restraint.target))
            return not member["mute"]
        found = await self.overwrite(restraint)
        return restrained(restraint.kind, found) != found

    async def confess(self, channel: int, language: str, refusal: discord.HTTPException) -> None:
        key = "cannot-undo-two-factor" if wants_two_factor(refusal) else "cannot-undo"
        card, nonce = Card(f"⚠️ {voice(language)(key)}"), secrets.token_hex(8)
        with contextlib.suppress(discord.HTTPException):
            await self._call(lambda: self._wire.channel(channel).send(**cards.arguments(card), nonce=nonce))

    async def lift(self, restraint: Restraint, before: Before) -> None:
        if restraint.kind is Kind.MUTE:
            await self.set_mute(restraint, False)
            return
        found = await self.expecting(restraint, restrained(restraint.kind, before))
        if (bits := restored(restraint.kind, found, before)) != found:
            await self.set_overwrite(restraint, bits)

    async def set_overwrite(self, restraint: Restraint, bits: Before) -> None:
        channel, target = restraint.channel, restraint.target
        if bits == Before():
            await self._call(lambda: self._http.delete_channel_permissions(channel, target, reason=REASON))
            return
        await self._call(
            lambda: self._http.edit_channel_permissions(
                channel,
                target,
                str(bits.allowed),
                str(bits.denied),
                0 if restraint.kind is Kind.CHANNEL else 1,
                reason=REASON,
            )
        )

    async def set_mute(self, restraint: Restraint, muted: bool) -> None:
        await self._call(
            lambda: self._http.edit_member(restraint.guild, restraint.target, mute=muted, reason=REASON)
        )

    async def _call(self, request: Callable[[], Coroutine[Any, Any, T]]) -> T:
        return await persist(
            lambda: self._wire.gate.call(Priority.EDIT, request, rises_to=Priority.OVERDUE), self._tries
        )

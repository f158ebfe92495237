"""The calls that make, check and undo one restraint."""

import contextlib
import secrets
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.internals import rest
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.silence.two_factor import wants_two_factor
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Card
from bot.runtime.engine import Engine
from bot.runtime.live import Hold
from bot.runtime.restraints import Before, Restraint, RestraintKind
from bot.text.catalogue import translator

T = TypeVar("T")

_SEND = discord.Permissions(send_messages=True).value
_BITS = {
    RestraintKind.OWN_VOICE: _SEND,
    RestraintKind.CHANNEL: _SEND,
    RestraintKind.MEMBER: discord.Permissions(send_messages=True, add_reactions=True).value,
}


def restrained(kind: RestraintKind, found: Before) -> Before:
    bits = _BITS[kind]
    if kind is RestraintKind.OWN_VOICE:
        return Before(found.allowed | bits, found.denied & ~bits)
    return Before(found.allowed & ~bits, found.denied | bits)


def restored(kind: RestraintKind, found: Before, before: Before) -> Before:
    """A bit goes back only if we changed it and it is still as we left it. The rest is a moderator's."""
    made = restrained(kind, before)
    ours = _differing(before, made) & ~_differing(made, found)
    return Before(*((now & ~ours) | (then & ours) for now, then in zip(found, before, strict=True)))


def _differing(one: Before, other: Before) -> int:
    return (one.allowed ^ other.allowed) | (one.denied ^ other.denied)


class Changes:
    def __init__(self, engine: Engine, api: Api, tries: int | None = None) -> None:
        self._engine = engine
        self._api = api
        self._tries = tries
        self._rest = api.rest

    async def overwrite(self, restraint: Restraint, priority: Priority = Priority.EDIT) -> Before:
        """Asked of Discord. The cache may still show our last change, which would then be kept for good."""
        request = partial(self._rest.overwrite, restraint.channel, restraint.target)
        return Before(*await self._call(request, priority))

    async def expecting(
        self, restraint: Restraint, expected: Before, priority: Priority = Priority.EDIT
    ) -> Before:
        """A player's overwrite, with no call if the cache shows just what our own last change left.

        Any other value may be the cache's lag or a moderator's doing, so Discord is asked.
        """
        channel = self._api.cached_channel(restraint.guild, restraint.channel)
        connected = Hold.GATEWAY not in self._engine.outages
        if (
            restraint.kind is RestraintKind.MEMBER
            and connected
            and isinstance(channel, discord.abc.GuildChannel)
            and rest.cached_overwrite(channel, restraint.target) == expected
        ):
            return expected
        return await self.overwrite(restraint, priority)

    def looks_lifted(self, restraint: Restraint) -> bool:
        """Going by the cache, which may be behind."""
        channel = self._api.cached_channel(restraint.guild, restraint.channel)
        if not isinstance(channel, discord.abc.GuildChannel):
            return False
        allowed, denied = channel.overwrites_for(discord.Object(restraint.target)).pair()
        found = Before(allowed.value, denied.value)
        return restrained(restraint.kind, found) != found

    async def is_lifted(self, restraint: Restraint) -> bool:
        if restraint.kind is RestraintKind.MUTE:
            return not await self._call(lambda: self._rest.is_muted(restraint.guild, restraint.target))
        found = await self.overwrite(restraint)
        return restrained(restraint.kind, found) != found

    async def report_stuck(self, channel: int, language: str, refusal: discord.HTTPException) -> None:
        key = "cannot-undo-two-factor" if wants_two_factor(refusal) else "cannot-undo"
        card, nonce = Card(f"⚠️ {translator(language)(key)}"), secrets.token_hex(8)
        with contextlib.suppress(discord.HTTPException):
            await self._call(lambda: self._api.channel(channel).send(**cards.arguments(card), nonce=nonce))

    async def lift(self, restraint: Restraint, before: Before) -> None:
        if restraint.kind is RestraintKind.MUTE:
            await self.set_mute(restraint, False)
            return
        found = await self.expecting(restraint, restrained(restraint.kind, before), Priority.UNLOCK)
        if (bits := restored(restraint.kind, found, before)) != found:
            await self.set_overwrite(restraint, bits, Priority.UNLOCK)

    async def set_overwrite(
        self, restraint: Restraint, bits: Before, priority: Priority = Priority.EDIT
    ) -> None:
        channel, target, role = restraint.channel, restraint.target, restraint.kind is RestraintKind.CHANNEL
        await self._call(lambda: self._rest.set_overwrite(channel, target, bits, role=role), priority)

    async def set_mute(self, restraint: Restraint, muted: bool) -> None:
        request = partial(self._rest.set_mute, restraint.guild, restraint.target, muted)
        if muted:
            await self._call(request)
        else:
            # The day's clock may wait for it, so it must not wait for a secret message.
            await self._api.call(Priority.ANNOUNCEMENT, request, tries=self._tries)

    async def _call(
        self, request: Callable[[], Coroutine[Any, Any, T]], priority: Priority = Priority.EDIT
    ) -> T:
        return await self._api.call(priority, request, rises_to=Priority.OVERDUE, tries=self._tries)

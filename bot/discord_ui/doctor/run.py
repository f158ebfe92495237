"""What a step has to work with: the place, the user, and calls whose changes are taken back."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Callable, Coroutine
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import is_refusal
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.doctor.leftovers import Leftovers
from bot.discord_ui.silence.silencer import Silencer
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Button, Card, Target
from bot.discord_ui.voice.narrators import Narrators
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.restraints import Restraint, RestraintKind
from bot.text.catalogue import Translator

T = TypeVar("T")

# The action of every button and menu on a test message.
PROP = "rehearsal-prop"


class SkippedError(Exception):
    """The step cannot apply. The argument ends a key `rehearsal-skipped-…`."""


class NoEffectError(Exception):
    """Discord accepted a call, and did not do all that it asked."""


class KnownFaultError(Exception):
    """A failure whose cause is known. The argument ends a key `rehearsal-cure-…`."""


@dataclass(slots=True)
class Run:
    engine: Engine
    api: Api
    silencer: Silencer
    narrators: Narrators
    leftovers: Leftovers
    say: Translator
    guild: discord.Guild
    channel: int
    user: int
    # The id of the click on Rehearse.
    click: int
    # All that was stored on its behalf, undone or not.
    changes: set[Restraint] = field(default_factory=set)
    sent: discord.Message | None = None
    reacted: bool = False
    opened_thread: bool = False
    over: bool = False
    _sends: "itertools.count[int]" = field(default_factory=itertools.count)

    @property
    def place(self) -> discord.abc.GuildChannel | discord.Thread | None:
        return self.guild.get_channel_or_thread(self.channel)

    @property
    def games(self) -> list[LiveTable]:
        """Those being played anywhere on the server."""
        return [live for live in self.engine.tables.in_guild(self.guild.id) if live.playing]

    @property
    def message(self) -> discord.PartialMessage:
        """The test message, without which a step is skipped."""
        if self.sent is None:
            raise SkippedError("no-message")
        return self.api.message(self.channel, self.sent.id)

    def card(self, key: str, **parts: Any) -> Card:
        """Silent, and with a button to carry the nonce."""
        button = Button(self.say("rehearsal-button"), Target(PROP))
        return replace(Card(self.say(key), rows=((button,),), silent=True), **parts)

    async def call(self, request: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Tried once, and behind all that the players of any game are waiting for."""
        return await self.api.limiter.call(Priority.TIDY, request)

    async def send(self, channel: int, card: Card) -> discord.Message:
        # As an id, it is earlier than the message, so it also says where to search.
        nonce = self.click - next(self._sends)
        arguments = cards.arguments(card, str(nonce))
        async with self.making(RestraintKind.UNCONFIRMED_MESSAGE, channel, nonce) as unconfirmed:
            message = await self.call(
                lambda: self.api.channel(channel).send(**arguments, nonce=nonce, silent=card.silent)
            )
            await self._keep(Restraint(self.guild.id, RestraintKind.MESSAGE, channel, message.id))
            await self.leftovers.drop(unconfirmed)
        return message

    @contextlib.asynccontextmanager
    async def making(self, kind: RestraintKind, channel: int, target: int) -> AsyncIterator[Restraint]:
        """Around the call that makes it. Only a refusal shows that there is nothing to remove."""
        if self.over or self.leftovers.closed:
            raise TimeoutError
        leftover = Restraint(self.guild.id, kind, channel, target)
        self.leftovers.under_way[leftover] = asyncio.Event()
        try:
            await self._keep(leftover)
            yield leftover
        except discord.HTTPException as error:
            if is_refusal(error):
                await self.leftovers.drop(leftover)
            raise
        finally:
            self.leftovers.under_way.pop(leftover).set()
            # A slow call may end after the rehearsal has.
            if self.over:
                self.end()

    async def try_out(self, kind: RestraintKind, channel: int) -> None:
        """Restrain the user as a game would, and let them go again."""
        if any(occupant.user == self.user for live in self.games for occupant in live.table.occupants):
            raise SkippedError("playing")
        restraint = Restraint(self.guild.id, kind, channel, self.user)
        if self.silencer.holds(restraint):
            raise SkippedError(f"{kind}-already")
        self.changes.add(restraint)
        if not await self.silencer.try_out(restraint):
            raise SkippedError(f"{kind}-already")

    def end(self) -> None:
        self.over = True
        self.leftovers.release(self.changes)

    async def _keep(self, leftover: Restraint) -> None:
        await self.leftovers.keep(leftover)
        self.changes.add(leftover)

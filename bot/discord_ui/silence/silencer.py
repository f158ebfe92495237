"""Keeps text and voice quiet in lanes of their own, so that the channel never waits for a queue of mutes."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Protocol

from bot.discord_ui.api.api import Api
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.silence.reconciler import Reconciler, Repairs
from bot.discord_ui.silence.two_factor import TwoFactor
from bot.discord_ui.silence.unmute_wait import UnmuteWait
from bot.runtime.engine import Engine
from bot.runtime.restraints import Before, Restraint, RestraintKind

log = logging.getLogger(__name__)


class Lane(Protocol):
    """Undoes some kinds of restraint."""

    def start(self, stored: Mapping[Restraint, Before]) -> None: ...

    def server_changed(self, guild: int) -> None: ...

    def holds(self, restraint: Restraint) -> bool: ...

    async def repair(self, guild: int) -> Repairs: ...

    async def lift_all(self) -> None: ...


class Silencer:
    def __init__(self, engine: Engine, api: Api, messages: LiveMessages) -> None:
        self._engine = engine
        self.two_factor = TwoFactor(engine, api, messages)
        self._text = Reconciler(
            engine,
            api,
            {RestraintKind.OWN_VOICE, RestraintKind.CHANNEL, RestraintKind.MEMBER},
            self.two_factor,
        )
        self._voice = Reconciler(engine, api, {RestraintKind.MUTE}, self.two_factor)
        self._unmute_wait = UnmuteWait(engine, api, self._voice.still_muted)
        self._lanes: list[Lane] = [self._text, self._voice]

    def add(self, lane: Lane) -> None:
        """Before `load`."""
        self._lanes.append(lane)

    async def load(self) -> None:
        stored = await self._engine.store.restraints()
        for lane in self._lanes:
            lane.start(stored)
        # After the lanes, which must know first that the night is over.
        self._engine.listeners.append(self._unmute_wait.notice)

    def server_changed(self, guild: int) -> None:
        for lane in self._lanes:
            lane.server_changed(guild)

    def voice_changed(self, guild: int, user: int, *, unmuted: bool) -> None:
        self._voice.voice_changed(guild, user, unmuted=unmuted)
        for live in self._engine.tables.in_guild(guild):
            self._unmute_wait.notice(live)

    def holds(self, restraint: Restraint) -> bool:
        """Whether it has yet to be undone."""
        return any(lane.holds(restraint) for lane in self._lanes)

    async def try_out(self, restraint: Restraint) -> bool:
        return await (self._voice if restraint.kind is RestraintKind.MUTE else self._text).try_out(restraint)

    async def repair(self, guild: int) -> Repairs:
        """Try again to undo whatever no running game needs."""
        reports = await asyncio.gather(*(lane.repair(guild) for lane in self._lanes))
        return Repairs(*map(sum, zip(*reports, strict=True)))

    async def lift_all(self, seconds: float) -> None:
        """Before the bot stops, for it may be gone for long. The next start makes them again."""
        try:
            await asyncio.wait_for(asyncio.gather(*(lane.lift_all() for lane in self._lanes)), seconds)
        except TimeoutError:
            log.warning(
                "Some mutes or channel locks could not be lifted in time. The next start sees to them."
            )

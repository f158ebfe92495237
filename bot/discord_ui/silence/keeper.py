"""Keeps text and voice quiet in lanes of their own, so that the channel never waits for a queue of mutes."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Protocol

from bot.discord_ui.silence.reconciler import Reconciler, Repairs
from bot.discord_ui.silence.two_factor import TwoFactor
from bot.discord_ui.wire import Wire
from bot.runtime.restraints import Before, Kind, Restraint

log = logging.getLogger(__name__)


class Lane(Protocol):
    """Undoes some kinds of restraint."""

    def start(self, stored: Mapping[Restraint, Before]) -> None: ...

    def server_changed(self, guild: int) -> None: ...

    def holds(self, restraint: Restraint) -> bool: ...

    async def repair(self, guild: int) -> Repairs: ...

    async def lift_all(self) -> None: ...


class Keeper:
    def __init__(self, wire: Wire) -> None:
        self._store = wire.engine.store
        self.two_factor = TwoFactor(wire)
        self._text = Reconciler(wire, {Kind.OWN_VOICE, Kind.CHANNEL, Kind.MEMBER}, self.two_factor)
        self._voice = Reconciler(wire, {Kind.MUTE}, self.two_factor)
        self._lanes: list[Lane] = [self._text, self._voice]

    def add(self, lane: Lane) -> None:
        """Before `load`."""
        self._lanes.append(lane)

    async def load(self) -> None:
        stored = await self._store.restraints()
        for lane in self._lanes:
            lane.start(stored)

    def server_changed(self, guild: int) -> None:
        for lane in self._lanes:
            lane.server_changed(guild)

    def voice_changed(self, guild: int, user: int, *, unmuted: bool) -> None:
        self._voice.voice_changed(guild, user, unmuted=unmuted)

    def holds(self, restraint: Restraint) -> bool:
        """Whether it has yet to be undone."""
        return any(lane.holds(restraint) for lane in self._lanes)

    async def try_out(self, restraint: Restraint) -> bool:
        return await (self._voice if restraint.kind is Kind.MUTE else self._text).try_out(restraint)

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

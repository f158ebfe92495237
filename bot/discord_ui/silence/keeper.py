"""Keeps text and voice quiet in lanes of their own, so that the channel never waits for a queue of mutes."""

import asyncio
import logging

from bot.discord_ui.silence.reconciler import Reconciler, Repairs
from bot.discord_ui.wire import Wire
from bot.runtime.restraints import Kind

log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, wire: Wire) -> None:
        self._store = wire.engine.store
        self._voice = Reconciler(wire, {Kind.MUTE})
        self._lanes = (Reconciler(wire, set(Kind) - {Kind.MUTE}), self._voice)

    async def load(self) -> None:
        stored = await self._store.restraints()
        for lane in self._lanes:
            lane.start(stored)

    def server_changed(self, guild: int) -> None:
        for lane in self._lanes:
            lane.server_changed(guild)

    def voice_changed(self, guild: int, user: int, *, unmuted: bool) -> None:
        self._voice.voice_changed(guild, user, unmuted=unmuted)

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

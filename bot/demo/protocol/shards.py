"""A gateway session: which events one shard of the bot receives, and which it can still have replayed."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Collection
from copy import deepcopy

import discord

from bot.demo.message import is_ephemeral
from bot.demo.simulator import ACKNOWLEDGED, Json, Simulator

#: A shard that has missed more events than this must identify afresh.
REPLAY_LIMIT = 10_000


class Shard:
    def __init__(self, simulator: Simulator, session_id: str, intents: int, number: int, count: int) -> None:
        self._simulator, self.session_id, self._intents = simulator, session_id, intents
        self.number, self.count = number, count
        #: Where frames go while a connection is attached.
        self.send: Callable[[str], None] | None = None
        self.expiry: asyncio.TimerHandle | None = None
        self._sequence = 0
        self._unconfirmed: deque[tuple[int, str]] = deque(maxlen=REPLAY_LIMIT)

    def start(self, resume_url: str, unavailable: Collection[int]) -> None:
        simulator, bot = self._simulator, self._simulator.bot_id
        guilds = [
            guild for guild in simulator.guilds() if self._owns(guild) and simulator.is_member(guild, bot)
        ]
        ready = {
            "v": 10,
            "user": simulator.user(bot),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": self.session_id,
            "resume_gateway_url": resume_url,
            "shard": [self.number, self.count],
            "application": {"id": str(bot), "flags": 0},
        }
        self.push("READY", ready)
        for guild in guilds:
            if guild not in unavailable:
                self.offer("GUILD_CREATE", simulator.guild(guild))

    def offer(self, event: str, payload: Json) -> None:
        """Pass on the event if Discord would, cut down to what a bot with no privileged intent gets."""
        if not self._receives(event, payload):
            return
        if event == "GUILD_CREATE":
            known = {str(self._simulator.bot_id), *(state["user_id"] for state in payload["voice_states"])}
            payload = payload | {"members": [m for m in payload["members"] if m["user"]["id"] in known]}
        elif event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            payload = deepcopy(payload) if "referenced_message" in payload else dict(payload)
            self._simulator.censor(payload)
        self.push(event, payload)

    def _owns(self, guild: int) -> bool:
        """Events outside any guild come as guild 0, and so to shard 0."""
        return (guild >> 22) % self.count == self.number

    def _receives(self, event: str, payload: Json) -> bool:
        simulator, bot = self._simulator, self._simulator.bot_id
        about_guild = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        guild = int(payload["id"] if about_guild else payload.get("guild_id") or 0)
        if event == ACKNOWLEDGED or not self._owns(guild):
            return False
        if (
            guild
            and event not in ("GUILD_DELETE", "INTERACTION_CREATE")
            and not simulator.is_member(guild, bot)
        ):
            return False
        intent = simulator.intent_for(event, payload)
        if intent and not self._intents & discord.Intents.VALID_FLAGS[intent]:
            return False
        if event.startswith(("MESSAGE_", "TYPING_")):
            return not is_ephemeral(payload) and simulator.can_see(bot, int(payload["channel_id"]))
        return True

    def push(self, event: str, payload: Json) -> None:
        self._sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self._sequence, "d": payload})
        self._unconfirmed.append((self._sequence, frame))
        if self.send:
            self.send(frame)

    def confirm(self, sequence: int) -> None:
        while self._unconfirmed and self._unconfirmed[0][0] <= sequence:
            self._unconfirmed.popleft()

    def missed(self, sequence: int) -> list[str] | None:
        """Every frame after `sequence`, or None if some are no longer kept."""
        self.confirm(sequence)
        frames = [frame for _, frame in self._unconfirmed]
        return frames if len(frames) == self._sequence - sequence else None

"""What a server's moderators can put in the way of its people and its bots."""

import json
import math
from dataclasses import dataclass, field
from typing import Any

from bot.demo.simulator import ApiError, Json, Simulator

_CONTENT_REFUSALS = {
    20009: "Explicit content cannot be sent to the desired recipient(s)",
    200000: "Message was blocked by automatic moderation",
    240000: "Message blocked by harmful links filter",
}


class SlowmodeError(ApiError):
    def __init__(self, seconds: float) -> None:
        super().__init__(429, 20016, "This action cannot be performed due to slowmode rate limit.")
        self._seconds = math.ceil(seconds * 1000) / 1000

    def to_json(self) -> Json:
        return super().to_json() | {"retry_after": self._seconds, "global": False}


@dataclass
class _Slowmode:
    seconds: int
    bots_too: bool
    last_said: dict[int, float] = field(default_factory=dict)


class Moderation:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._slowmodes: dict[int, _Slowmode] = {}
        #: Words for which a message or an edit of the bot's is refused, each with its error code.
        self.blocked_words: dict[str, int] = {}
        #: Whether an overwrite is refused for a bit that the bot lacks but leaves as it was. Nobody knows.
        self.unchanged_bits_count = False

    # Setting

    def require_two_factor(self, guild: int, required: bool = True) -> None:
        """Until the application's owner has it too, the bot's moderator permissions only look right."""
        self._simulator.require_two_factor(guild, required)

    def set_owner_two_factor(self, enabled: bool) -> None:
        self._simulator.set_owner_two_factor(enabled)

    def set_thread(self, thread: int, *, archived: bool = False, locked: bool = False) -> None:
        self._simulator.set_thread(thread, archived=archived, locked=locked)

    def set_slowmode(self, channel: int, seconds: int, *, bots_too: bool = False) -> None:
        """Discord's documents exempt bots. `bots_too` is for the day when they no longer do."""
        self._slowmodes[channel] = _Slowmode(seconds, bots_too)
        self._simulator.set_slowmode(channel, seconds)

    def time_out(self, guild: int, user: int, seconds: float) -> None:
        """Zero lifts a timeout. No event tells of one that runs out."""
        self._simulator.time_out(guild, user, seconds)

    # Enforcing

    def require_open(self, user: int, channel: int) -> None:
        """For reactions, edits and interactions."""
        self._require_unlocked(user, channel)
        if self._simulator.thread_flags(channel).archived:
            raise ApiError(400, 50083, "Thread is archived")
        if self._simulator.is_timed_out(user, channel):
            raise ApiError(403, 50013, "Missing Permissions")

    def admit_message(self, user: int, channel: int) -> None:
        """For a new message that is otherwise allowed. It reopens an archived thread."""
        simulator = self._simulator
        self._require_unlocked(user, channel)
        if slowmode := self._slowmodes.get(channel):
            exempt = user == simulator.bot_id and not slowmode.bots_too
            wait = slowmode.last_said.get(user, -math.inf) + slowmode.seconds - simulator.now()
            if wait > 0 and not exempt and not simulator.permissions(user, channel).bypass_slowmode:
                raise SlowmodeError(wait)
            slowmode.last_said[user] = simulator.now()
        if (flags := simulator.thread_flags(channel)).archived:
            simulator.set_thread(channel, archived=False, locked=flags.locked)

    def check_content(self, body: Any) -> None:
        for words, code in self.blocked_words.items():
            if words in json.dumps([body.get("content"), body.get("embeds")], ensure_ascii=False):
                raise ApiError(400, code, _CONTENT_REFUSALS[code])

    def _require_unlocked(self, user: int, channel: int) -> None:
        simulator = self._simulator
        if simulator.thread_flags(channel).locked and not simulator.permissions(user, channel).manage_threads:
            raise ApiError(403, 160005, "Thread is locked")

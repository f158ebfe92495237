"""simcord's backend, corrected where it differs from Discord. Only the simulator uses it."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from datetime import UTC, datetime
from typing import Any, cast

import discord
from simcord._clock import Clock
from simcord.backend import Backend, errors, models, serializers


class _Clock(Clock):
    def __init__(self, now: Callable[[], float]) -> None:
        super().__init__()
        self.seconds = now

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.seconds(), UTC)


class CorrectedBackend(Backend):
    """Keeps no transcripts, and announces ephemeral messages too, since their owners see them."""

    def __init__(self, now: Callable[[], float], listener: Callable[[str, dict[str, Any]], None]) -> None:
        self._now, self._listener, self._last_id = now, listener, 0
        self.nonce: str | int | None = None
        #: Permissions that simcord asks for in the call under way, and Discord does not.
        self.waived: Collection[str] = ()
        self.two_factor_guilds: set[int] = set()
        self.owner_has_two_factor = False
        super().__init__(clock=_Clock(now))
        self.transcript = self.http_requests = cast(Any, deque(maxlen=0))

    def snowflake(self) -> int:
        milliseconds = int(self._now() * 1000) - discord.utils.DISCORD_EPOCH
        self._last_id = max(self._last_id + 1, milliseconds << 22)
        return self._last_id

    def compute_permissions(self, guild_id: int, user_id: int, channel_id: int | None = None) -> int:
        held = discord.Permissions(super().compute_permissions(guild_id, user_id, channel_id))
        voice = (
            channel_id is not None and self.get_channel(channel_id).type == discord.ChannelType.voice.value
        )
        if voice and not (held.view_channel and held.connect):
            return held.value & discord.Permissions.view_channel.flag
        return held.value

    def require_permissions(
        self, guild_id: int | None, user_id: int, channel_id: int | None, *names: str
    ) -> None:
        needed = [name for name in names if name not in self.waived]
        super().require_permissions(guild_id, user_id, channel_id, *needed)
        elevated = any(getattr(discord.Permissions.elevated(), name) for name in needed)
        unproven = guild_id in self.two_factor_guilds and not self.owner_has_two_factor
        if elevated and unproven and user_id == self.bot_user.id:
            raise errors.BackendError(403, 60003, "Two factor is required for this operation")

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        data = dict(payload)
        data.pop("nonce", None)
        if event == "MESSAGE_CREATE" and self.nonce is not None:
            data["nonce"], self.nonce = self.nonce, None
        self._listener(event, data)

    def commit_message(self, message: models.Message, *, broadcast: bool = True) -> models.Message:
        channel = self.get_channel(message.channel_id)
        last = channel.last_message_id
        committed = super().commit_message(message, broadcast=broadcast or message.is_ephemeral)
        if message.is_ephemeral:
            # Discord does not store these, so none becomes the channel's last message.
            channel.last_message_id = last
        return committed

    def edit_message(self, channel_id: int, message_id: int, fields: dict[str, Any]) -> models.Message:
        message = super().edit_message(channel_id, message_id, fields)
        if message.is_ephemeral:
            self.emit("MESSAGE_UPDATE", serializers.message_payload(self, message))
        return message

    def set_pinned(
        self, channel_id: int, message_id: int, pinned: bool, *, actor_id: int | None = None
    ) -> None:
        """Discord also reports the message itself as changed."""
        message = self.get_message(channel_id, message_id)
        changed = message.pinned != pinned
        super().set_pinned(channel_id, message_id, pinned, actor_id=actor_id)
        if changed:
            self.emit("MESSAGE_UPDATE", serializers.message_payload(self, message))

    def delete_message(self, channel_id: int, message_id: int) -> None:
        message = self.get_message(channel_id, message_id)
        super().delete_message(channel_id, message_id)
        if message.is_ephemeral:
            gone = {"id": str(message_id), "channel_id": str(channel_id), "flags": message.flags}
            self.emit("MESSAGE_DELETE", gone)

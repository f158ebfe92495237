"""simcord's model of Discord, behind plain ids and JSON.

simcord's internals change between versions, so only this module and `backend` import them.
"""

import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from types import SimpleNamespace
from typing import Any, NamedTuple

import discord
import simcord.http.routes  # noqa: F401  (importing it fills the route table)
from simcord import intents, interactions
from simcord.backend import errors, models, serializers
from simcord.backend.access import channel_accessible
from simcord.backend.state import DEFAULT_EVERYONE_PERMISSIONS
from simcord.components import walk_components
from simcord.enums import OverwriteType
from simcord.http import router

from bot.demo.backend import CorrectedBackend

Json = dict[str, Any]
Listener = Callable[[str, Json], None]
ApiError = errors.BackendError

#: Not a gateway event: the bot has answered an interaction, perhaps with no message.
ACKNOWLEDGED = "ACKNOWLEDGED"

# A guild's shard follows from the millisecond in its id. This one divides by every count up to 16, so
# the n-th guild is on shard n modulo the count.
_FIRST_GUILD_MILLISECOND = 720_720 * 400_000


@dataclass(frozen=True)
class Upload:
    filename: str
    data: bytes
    description: str | None = None


class ThreadFlags(NamedTuple):
    archived: bool = False
    locked: bool = False


def components(tree: Sequence[Json]) -> Iterator[Json]:
    """Every component of a message or modal, the nested ones included."""
    return walk_components(tree)


class Exchange:
    """One interaction and how the bot has answered it so far."""

    def __init__(self, record: models.Interaction) -> None:
        self._record = record

    @property
    def acknowledged(self) -> bool:
        return self._record.responded

    @property
    def modal(self) -> Json | None:
        return self._record.modal

    @property
    def suggestions(self) -> list[Json]:
        return self._record.autocomplete_choices or []

    @property
    def message_ids(self) -> list[int]:
        record = self._record
        if record.message_id is None or record.response_kind == models.ResponseKind.DEFERRED_UPDATE:
            return list(record.followup_ids)
        return [record.message_id, *record.followup_ids]


class Simulator:
    """Every change is reported to `listener` as a gateway event. Unknown ids raise `ApiError`."""

    def __init__(self, now: Callable[[], float], listener: Listener) -> None:
        self._backend = backend = CorrectedBackend(now, listener)
        backend.bot_user.name = "Mafiáni"
        self.emit, self.now = backend.emit, now
        self.bot_id = backend.application_id = backend.bot_user.id
        self._bot_roles: dict[int, int] = {}
        self._namesakes: Counter[str] = Counter()

    # Guilds and their members

    def add_guild(self, name: str, bot_permissions: int) -> int:
        backend = self._backend
        guild_id = (_FIRST_GUILD_MILLISECOND + len(self._bot_roles)) << 22
        guild = backend.create_guild(name, id=guild_id)
        self._bot_roles[guild_id] = guild.members[self.bot_id].role_ids[0]
        # People get the usual permissions from a role, so that the bot inherits none.
        backend.edit_role(guild_id, guild_id, {"permissions": 0})
        self.set_bot_permissions(guild_id, bot_permissions)
        return guild_id

    def set_bot_permissions(self, guild: int, bits: int) -> None:
        self._backend.edit_role(guild, self._bot_roles[guild], {"permissions": bits})

    def add_member(self, guild: int, name: str, extra_permissions: int) -> int:
        """`name` is the display name. The username is unique: petr, petr.2 and so on."""
        stem = re.sub(r"\W", "", name.lower(), flags=re.ASCII)[:24] or "user"
        self._namesakes[stem] += 1
        username = stem if self._namesakes[stem] == 1 else f"{stem}.{self._namesakes[stem]}"
        user = self._backend.make_user(username, global_name=name).id
        self.admit(guild, user, extra_permissions)
        return user

    def admit(self, guild: int, user: int, extra_permissions: int = 0) -> None:
        backend, bits = self._backend, DEFAULT_EVERYONE_PERMISSIONS | extra_permissions
        roles = (r for r in backend.get_guild(guild).roles.values() if not r.managed)
        role = next((r for r in roles if r.permissions == bits), None)
        role = role or backend.create_role(
            guild, "Staff" if extra_permissions else "People", permissions=bits
        )
        backend.add_member(guild, user, roles=[role.id], announce=True)

    def readmit_bot(self, guild: int) -> None:
        self._backend.add_member(guild, self.bot_id, roles=[self._bot_roles[guild]])

    def remove_member(self, guild: int, user: int) -> None:
        self._backend.set_voice_state(guild, user, None)
        self._backend.remove_member(guild, user)

    def guilds(self) -> list[int]:
        return list(self._backend.guilds)

    def is_member(self, guild: int, user: int) -> bool:
        return guild in self._backend.guilds and user in self._backend.guilds[guild].members

    def guild(self, guild: int) -> Json:
        payload: Json = dict(serializers.guild_create_payload(self._backend, self._backend.get_guild(guild)))
        payload["threads"] = [t for t in payload["threads"] if not t["thread_metadata"]["archived"]]
        return payload | {"mfa_level": int(guild in self._backend.two_factor_guilds)}

    def require_two_factor(self, guild: int, required: bool) -> None:
        guilds = self._backend.two_factor_guilds
        (guilds.add if required else guilds.discard)(guild)
        only_on_arrival = ("members", "channels", "threads", "voice_states", "unavailable")
        self.emit("GUILD_UPDATE", {k: v for k, v in self.guild(guild).items() if k not in only_on_arrival})

    def time_out(self, guild: int, user: int, seconds: float) -> None:
        until = self._backend.iso_after(seconds) if seconds else None
        self._backend.edit_member(guild, user, {"timed_out_until": until})

    def is_timed_out(self, user: int, channel: int) -> bool:
        guild = self.guild_of(channel)
        if guild is None or not self.is_member(guild, user):
            return False
        until = self._backend.get_member(guild, user).timed_out_until
        return until is not None and datetime.fromisoformat(until).timestamp() > self.now()

    def scheduled_events(self, guild: int) -> list[int]:
        return list(self._backend.get_guild(guild).scheduled_events)

    def event_starts(self, guild: int) -> list[float]:
        events = self._backend.get_guild(guild).scheduled_events.values()
        return [datetime.fromisoformat(event.scheduled_start_time).timestamp() for event in events]

    def set_interest(self, guild: int, event: int, user: int, interested: bool) -> None:
        self._backend.set_scheduled_event_subscription(guild, event, user, interested)

    def user(self, user: int) -> Json:
        payload = dict(serializers.user_payload(self._backend.get_user(user)))
        return payload | {"mfa_enabled": user == self.bot_id and self._backend.owner_has_two_factor}

    def set_owner_two_factor(self, enabled: bool) -> None:
        self._backend.owner_has_two_factor = enabled
        self.emit("USER_UPDATE", self.user(self.bot_id))

    def member(self, guild: int, user: int) -> Json:
        backend = self._backend
        return dict(
            serializers.member_payload(backend, backend.guilds[guild], backend.get_member(guild, user))
        )

    def audit(self, guild: int, action: discord.AuditLogAction, target: int, **details: Any) -> None:
        self._backend.record_audit_log(guild, action.value, target_id=target, **details)

    def audit_log(self, guild: int) -> list[Json]:
        entries = self._backend.get_guild(guild).audit_log_entries
        return [serializers.audit_log_entry_payload(entry) for entry in entries]

    def voice_channel(self, guild: int, user: int) -> int | None:
        state = self._backend.get_guild(guild).voice_states.get(user)
        return state.channel_id if state else None

    def voice_state(self, guild: int, user: int) -> Json | None:
        state = self._backend.get_guild(guild).voice_states.get(user)
        return serializers.voice_state_payload(self._backend, state, with_member=False) if state else None

    def in_voice(self, channel: int) -> list[int]:
        states = self._backend.get_guild(self.guild_of(channel) or 0).voice_states
        return [user for user, state in states.items() if state.channel_id == channel]

    def admits_to_voice(self, guild: int, user: int, channel: int) -> bool:
        found = self._backend.channels.get(channel)
        if found is None or found.guild_id != guild or found.type != discord.ChannelType.voice.value:
            return False
        held, present = self.permissions(user, channel), self.in_voice(channel)
        full = user not in present and 0 < found.user_limit <= len(present)
        return held.connect and (held.move_members or not full)

    def set_user_limit(self, channel: int, most: int) -> None:
        self._backend.edit_channel(channel, {"user_limit": most})

    def move_voice(self, guild: int, user: int, channel: int | None, **flags: bool) -> None:
        muted = self._backend.get_member(guild, user).mute
        self._backend.set_voice_state(guild, user, channel, mute=muted, **flags)

    def mute(self, guild: int, user: int, muted: bool) -> None:
        self._backend.edit_member(guild, user, {"mute": muted})

    # Channels

    def add_channel(self, guild: int, name: str, kind: discord.ChannelType) -> int:
        return self._backend.create_channel(guild, name, type=kind.value).id

    def add_thread(self, channel: int, name: str) -> int:
        backend = self._backend
        owner = backend.get_guild(self.guild_of(channel) or 0).owner_id
        thread = backend.create_thread(channel, name, owner, broadcast=False)
        backend.announce_thread_create(thread)
        return thread.id

    def start_thread(self, channel: int, message: int, name: str, minutes: int) -> Json:
        """Unlike simcord, Discord posts no notice of a thread that starts from a recent message."""
        backend = self._backend
        thread = backend.create_thread(
            channel, name, self.bot_id, message_id=message, auto_archive_duration=minutes, broadcast=False
        )
        backend.announce_thread_create(thread)
        return self.channel(thread.id)

    def open_dm(self, user: int) -> int:
        return self._backend.get_dm_channel(user).id

    def delete_channel(self, channel: int) -> None:
        self._backend.delete_channel(channel)

    def channel(self, channel: int) -> Json:
        return dict(serializers.channel_payload(self._backend, self._backend.get_channel(channel)))

    def channels(self, guild: int) -> list[int]:
        found = self._backend.get_guild(guild)
        return [*found.channel_ids, *found.thread_ids]

    def guild_of(self, channel: int) -> int | None:
        return self._backend.get_channel(channel).guild_id

    def recipient(self, channel: int) -> int | None:
        return next(iter(self._backend.get_channel(channel).recipient_ids), None)

    def is_thread(self, channel: int) -> bool:
        return self._backend.get_channel(channel).is_thread

    def thread_flags(self, channel: int) -> ThreadFlags:
        """Neither is set for a channel that is no thread."""
        found = self._backend.get_channel(channel).thread_metadata
        return ThreadFlags(found.archived, found.locked) if found else ThreadFlags()

    def set_thread(self, thread: int, *, archived: bool, locked: bool) -> None:
        self._backend.edit_channel(thread, {}, thread_metadata={"archived": archived, "locked": locked})

    def set_slowmode(self, channel: int, seconds: int) -> None:
        self._backend.edit_channel(channel, {"rate_limit_per_user": seconds})

    def set_overwrite(self, channel: int, target: int, allow: int, deny: int) -> None:
        kind = OverwriteType.MEMBER if target in self._backend.users else OverwriteType.ROLE
        self._backend.set_overwrite(channel, models.Overwrite(target, kind, allow, deny))

    def can_see(self, user: int, channel: int) -> bool:
        return channel_accessible(self._backend, channel, user)

    def permissions(self, user: int, channel: int) -> discord.Permissions:
        guild = self.guild_of(channel)
        if guild is None:
            return discord.Permissions(DEFAULT_EVERYONE_PERMISSIONS)
        return discord.Permissions(self._backend.compute_permissions(guild, user, channel))

    def guild_permissions(self, user: int, guild: int) -> int:
        return self._backend.compute_permissions(guild, user)

    def require(self, user: int, channel: int, *permissions: str) -> None:
        self._backend.require_permissions(self.guild_of(channel), user, channel, *permissions)

    # Messages

    def say(
        self, channel: int, author: int, text: str, reply_to: int | None = None, ping: bool = True
    ) -> int:
        if reply_to is None:
            return self._backend.create_message(channel, author, text).id
        reference = {"message_id": str(reply_to), "channel_id": str(channel)}
        allowed = models.AllowedMentions(replied_user=ping)
        return self._backend.create_message(
            channel, author, text, reference=reference, allowed_mentions=allowed
        ).id

    def delete_message(self, channel: int, message: int) -> None:
        self._backend.delete_message(channel, message)

    def message_ids(self, channel: int, viewer: int | None) -> list[int]:
        return [m.id for m in self._backend.messages.get(channel, {}).values() if m.visible_to(viewer)]

    def has_message(self, channel: int, message: int, viewer: int | None) -> bool:
        found = self._backend.messages.get(channel, {}).get(message)
        return found is not None and found.visible_to(viewer)

    def message(self, channel: int, message: int) -> Json:
        payload = dict(
            serializers.message_payload(self._backend, self._backend.get_message(channel, message))
        )
        del payload["nonce"]
        return payload

    def pins(self, channel: int) -> list[int]:
        return [message.id for message in self._backend.messages.get(channel, {}).values() if message.pinned]

    def pinged(self, channel: int, message: int) -> list[int]:
        found, guild = self._backend.get_message(channel, message), self.guild_of(channel)
        users = list(found.ping_user_ids)
        if guild is not None and (found.mention_everyone or found.ping_role_ids):
            for user, member in self._backend.guilds[guild].members.items():
                if found.mention_everyone or set(member.role_ids) & set(found.ping_role_ids):
                    users.append(user)
        return [user for user in dict.fromkeys(users) if self.can_see(user, channel)]

    def censor(self, message: Json) -> None:
        """Blank what a bot without the message content intent may not read."""
        intents.censor_message(message, self.bot_id, backend=self._backend)

    def file(self, url: str) -> bytes | None:
        return self._backend.cdn.get(url)

    # The bot's side

    def commands(self) -> list[Json]:
        return [command for scope in self._backend.commands.values() for command in scope.values()]

    def usable_commands(self, user: int, channel: int) -> list[Json]:
        return self._backend.visible_commands(user_id=user, channel_id=channel)

    def check_option(self, command: str, option: Json, value: object) -> None:
        try:
            interactions.validate_option_value(command, option, value)
        except errors.SetupError as error:
            raise errors.invalid_form_body(str(error)) from None

    def interact(
        self, kind: discord.InteractionType, user: int, channel: int, data: Json, **extra: Any
    ) -> Exchange:
        self._forget_old_interactions()
        record, payload = interactions.base_payload(
            self._backend,
            type=kind.value,
            channel_id=channel,
            guild_id=self.guild_of(channel),
            user_id=user,
            data=data,
        )
        if "message" in extra:
            record.source_message_id = int(extra["message"]["id"])
        self.emit("INTERACTION_CREATE", payload | extra)
        return Exchange(record)

    def _forget_old_interactions(self) -> None:
        backend, now = self._backend, self._backend.now_iso()
        while (oldest := next(iter(backend.interactions.values()), None)) and str(oldest.expires_at) < now:
            del backend.interactions[oldest.id], backend.interaction_tokens[oldest.token]

    def intent_for(self, event: str, payload: Json) -> str | None:
        if event == "GUILD_MEMBER_UPDATE" and int(payload["user"]["id"]) == self.bot_id:
            return None
        return intents.required_intent(event, payload)

    def request(
        self,
        method: str,
        path: str,
        query: Mapping[str, str],
        body: Any,
        uploads: Sequence[Upload],
        reason: str | None,
        waived: Collection[str],
    ) -> Any:
        """Answer a REST call as simcord does. A route or field that it lacks gives status 501."""
        backend, parts = self._backend, path.split("/")
        token = parts[3] if parts[1] in ("interactions", "webhooks") and len(parts) > 3 else ""
        record = backend.interactions.get(backend.interaction_tokens.get(token, 0))
        if record and parts[1] == "webhooks" and not record.responded:
            raise errors.unknown_webhook()
        files = [
            SimpleNamespace(fp=io.BytesIO(u.data), filename=u.filename, description=u.description)
            for u in uploads
        ]
        backend.nonce = body.get("nonce") if isinstance(body, dict) else None
        backend.waived = waived
        try:
            answer = router.dispatch(
                backend,
                method,
                path,
                json=body,
                params=dict(query),
                files=files,
                reason=reason,
                message_content_access=False,
            )
        finally:
            backend.nonce, backend.waived = None, ()
        if record:
            deferred_update = record.response_kind == models.ResponseKind.DEFERRED_UPDATE
            if deferred_update and method == "PATCH" and parts[-1] == "@original":
                record.update_source(record.message_id)
            self.emit(ACKNOWLEDGED, {"channel_id": str(record.channel_id)})
        return answer

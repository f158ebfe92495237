"""Discord's REST API: simcord's answers, made as strict as the real ones."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.demo.protocol import forms
from bot.demo.protocol.forms import invalid
from bot.demo.simulator import ApiError, Json, Upload
from bot.demo.world import World

_MESSAGES = r"/channels/(\d+)/messages"
_MESSAGE = rf"{_MESSAGES}/(\d+)"
_COMMAND_NAME = re.compile(r"[-_\w]{1,32}")
MOST_PINS = 250
MOST_EVENTS = 100


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    query: Mapping[str, str]
    body: Any
    uploads: Sequence[Upload] = ()
    reason: str | None = None


def _page_size(call: Call, default: int) -> int:
    size = int(call.query.get("limit", default))
    if not 1 <= size <= 100:
        raise invalid("limit", "NUMBER_TYPE_MAX", "Must be from 1 to 100")
    return size


def _check_command(node: Json) -> None:
    for name in (node["name"], *(node.get("name_localizations") or {}).values()):
        if not _COMMAND_NAME.fullmatch(name) or name != name.lower():
            raise invalid("name", "APPLICATION_COMMAND_INVALID_NAME", f"{name!r} is not a valid name")
    for text in (node.get("description", ""), *(node.get("description_localizations") or {}).values()):
        if not 1 <= len(text) <= 100:
            raise invalid(
                "description", "BASE_TYPE_BAD_LENGTH", f"{node['name']!r} needs 1 to 100 characters"
            )
    for option in node.get("options") or ():
        _check_command(option)


class Api:
    def __init__(self, world: World) -> None:
        self._world, self._simulator, self._bot = world, world.simulator, world.bot_id
        self._moderation = world.moderation
        #: Discord says only "a few minutes".
        self.nonce_seconds = 120.0
        self._nonces: dict[str, tuple[float, int, int]] = {}
        routes: list[tuple[str, Callable[..., Any]]] = [
            (rf"POST {_MESSAGES}", self._send),
            (rf"POST {_MESSAGE}/threads", self._start_thread),
            (rf"PATCH {_MESSAGE}", self._edit),
            (rf"PUT {_MESSAGE}/reactions/([^/]+)/@me", self._react),
            (rf"DELETE {_MESSAGE}/reactions/([^/]+)/(@me|\d+)", self._unreact),
            (rf"DELETE {_MESSAGE}/reactions(?:/([^/]+))?", self._clear_reactions),
            (rf"GET {_MESSAGE}/reactions/([^/]+)", self._reactors),
            (rf"GET {_MESSAGES}", self._history),
            (rf"GET {_MESSAGE}", self._fetch),
            (rf"DELETE {_MESSAGE}", self._delete),
            (r"(?:PUT|DELETE) /channels/(\d+)/permissions/(\d+)", self._overwrite),
            (rf"(?:PUT|DELETE) {_MESSAGES}/pins/(\d+)", self._pin),
            (r"(?:PATCH|DELETE) /channels/(\d+)", self._change_channel),
            (r"GET /users/@me", lambda call: self._simulator.user(self._bot)),
            (r"PATCH /guilds/(\d+)/members/(\d+)", self._edit_member),
            (r"(?:POST|PATCH|DELETE) /guilds/(\d+)/scheduled-events(?:/\d+)?", self._schedule),
            (r"\w+ /guilds/(\d+).*", self._guild),
            (r"PUT /applications/\d+(?:/guilds/\d+)?/commands", self._register),
        ]
        self._routes = [(re.compile(pattern), handler) for pattern, handler in routes]

    def answer(self, call: Call) -> Any:
        """The response's JSON, or None for no content. Raises `ApiError`."""
        line = f"{call.method} {call.path}"
        try:
            forms.check_menus(call.body)
            for pattern, handler in self._routes:
                if match := pattern.fullmatch(line):
                    return handler(call, *match.groups())
            return self._simulate(call)
        except ApiError as error:
            raise forms.with_key_path(error, call.body) from None
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            # Neither simcord nor the handlers here check a body's shape before they read it.
            raise invalid("", "BASE_TYPE_INVALID", repr(error)) from error

    def _simulate(self, call: Call, *waived: str) -> Any:
        """`waived` are permissions that simcord would ask for, where Discord asks for others."""
        body = _with_textual_defaults(call.body)
        return self._simulator.request(
            call.method, call.path, call.query, body, call.uploads, call.reason, waived
        )

    def _message(self, channel: int, message: int) -> Json:
        payload = self._world.snapshot(channel, message).payload
        payload.pop("guild_id", None)
        self._simulator.censor(payload)
        return payload

    # Messages

    def _send(self, call: Call, channel_id: str) -> Json:
        channel, nonce = int(channel_id), call.body.get("nonce")
        self._require_reachable(channel)
        self._require_content_permissions(call, channel)
        if call.body.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
            raise invalid("flags", "BASE_TYPE_INVALID", "Only an answer to an interaction can be ephemeral")
        if nonce is None:
            return self._message(channel, self._create(call, channel))
        if len(str(nonce)) > 25:
            raise invalid("nonce", "NONCE_TYPE_TOO_LONG", "Must be 25 or fewer characters")
        self._forget_old_nonces()
        if not (call.body.get("enforce_nonce") and str(nonce) in self._nonces):
            message = self._create(call, channel)
            self._nonces.pop(str(nonce), None)
            self._nonces[str(nonce)] = (self._world.now(), channel, message)
        return self._message(*self._nonces[str(nonce)][1:]) | {"nonce": nonce}

    def _create(self, call: Call, channel: int) -> int:
        in_thread = self._simulator.is_thread(channel)
        self._simulator.require(self._bot, channel, "send_messages" + "_in_threads" * in_thread)
        self._moderation.check_content(call.body)
        self._moderation.admit_message(self._bot, channel)
        return int(self._simulate(call)["id"])

    def _forget_old_nonces(self) -> None:
        horizon = self._world.now() - self.nonce_seconds
        while self._nonces and self._nonces[oldest := next(iter(self._nonces))][0] <= horizon:
            del self._nonces[oldest]

    def _require_reachable(self, channel: int) -> None:
        person = self._world.people.get(self._simulator.recipient(channel) or 0)
        if person is None:
            return
        if person.blocks_bot:
            raise ApiError(403, 50007, "Cannot send messages to this user")
        if not (person.dms_open and person.in_guild and self._simulator.is_member(person.guild, self._bot)):
            raise ApiError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")

    def _require_content_permissions(self, call: Call, channel: int) -> None:
        if call.body.get("embeds"):
            self._simulator.require(self._bot, channel, "embed_links")
        if call.uploads:
            self._simulator.require(self._bot, channel, "attach_files")

    def _edit(self, call: Call, channel: str, message: str) -> Json:
        self._require_content_permissions(call, int(channel))
        self._moderation.require_open(self._bot, int(channel))
        self._moderation.check_content(call.body)
        return self._fetch(call, channel, message)

    def _pin(self, call: Call, channel_id: str, message: str) -> None:
        channel = int(channel_id)
        if self._simulator.channel(channel)["type"] == discord.ChannelType.voice.value:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        self._simulator.require(self._bot, channel, "pin_messages")
        self._moderation.require_open(self._bot, channel)
        if call.method == "PUT" and len({*self._simulator.pins(channel), int(message)}) > MOST_PINS:
            raise ApiError(400, 30003, f"Maximum number of pins reached ({MOST_PINS})")
        self._simulate(call, "manage_messages")

    def _fetch(self, call: Call, channel: str, message: str) -> Json:
        self._simulate(call)
        return self._message(int(channel), int(message))

    def _delete(self, call: Call, channel: str, message: str) -> None:
        in_dm = self._simulator.guild_of(int(channel)) is None
        if in_dm and self._world.snapshot(int(channel), int(message)).author_id != self._bot:
            raise ApiError(403, 50003, "Cannot execute action on a DM channel")
        self._simulate(call)

    def _history(self, call: Call, channel_id: str) -> list[Json]:
        """Always newest first, but `after` selects the oldest messages past it."""
        channel, size = int(channel_id), _page_size(call, 50)
        self._simulator.require(self._bot, channel)
        if not self._simulator.permissions(self._bot, channel).read_message_history:
            return []
        ids = self._simulator.message_ids(channel, viewer=None)
        if "around" in call.query:
            page = [int(message["id"]) for message in reversed(self._simulate(call))]
        elif "after" in call.query:
            page = [id_ for id_ in ids if id_ > int(call.query["after"])][:size]
        else:
            page = [id_ for id_ in ids if id_ < int(call.query.get("before", 1 << 64))][-size:]
        return [self._message(channel, message) for message in reversed(page)]

    def _start_thread(self, call: Call, channel_id: str, message_id: str) -> Json:
        channel, message = int(channel_id), int(message_id)
        guild = self._simulator.guild_of(channel)
        if guild is None or self._simulator.channel(channel)["type"] != discord.ChannelType.text.value:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        self._simulator.require(self._bot, channel, "create_public_threads")
        if self._world.message(channel, message) is None:
            raise ApiError(404, 10008, "Unknown Message")
        if message in self._simulator.channels(guild):
            raise ApiError(400, 160004, "A thread has already been created for this message")
        if not 1 <= len(call.body["name"]) <= 100:
            raise invalid("name", "BASE_TYPE_BAD_LENGTH", "Must have from 1 to 100 characters")
        minutes = call.body.get("auto_archive_duration", 1440)
        return self._simulator.start_thread(channel, message, call.body["name"], minutes)

    # Reactions

    def _react(self, call: Call, channel: str, message: str, emoji: str) -> None:
        person = self._world.people.get(self._simulator.recipient(int(channel)) or 0)
        if person and person.blocks_bot:
            raise ApiError(403, 90001, "Reaction blocked")
        self._world.reactions.add(int(channel), int(message), emoji, self._bot)

    def _unreact(self, call: Call, channel: str, message: str, emoji: str, who: str) -> None:
        # Nothing says that a bot can take away one person's super reaction, so here it cannot.
        user = self._bot if who == "@me" else int(who)
        self._world.reactions.remove(int(channel), int(message), emoji, user, by=self._bot, burst=False)

    def _clear_reactions(self, call: Call, channel: str, message: str, emoji: str | None) -> None:
        self._world.reactions.require_moderator(int(channel), int(message), self._bot)
        self._world.reactions.clear(int(channel), int(message), emoji)

    def _reactors(self, call: Call, channel: str, message: str, emoji: str) -> list[Json]:
        burst, after = call.query.get("type") == "1", int(call.query.get("after", 0))
        users = self._world.reactions.reactors(int(channel), int(message), emoji, by=self._bot, burst=burst)
        page = [user for user in users if user > after][: _page_size(call, 25)]
        return [self._simulator.user(user) for user in page]

    # Servers and commands

    def _overwrite(self, call: Call, channel_id: str, target_id: str) -> None:
        channel, target, actions = int(channel_id), int(target_id), discord.AuditLogAction
        guild = self._simulator.guild_of(channel)
        if guild is None or self._simulator.is_thread(channel):
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        self._simulator.require(self._bot, channel, "manage_roles")
        before = self._world.overwrites(channel).get(target)
        if call.method == "PUT":
            allow, deny = int(call.body.get("allow", 0)), int(call.body.get("deny", 0))
            old_allow, old_deny = before or (0, 0)
            changed = (allow ^ old_allow) | (deny ^ old_deny)
            if self._moderation.unchanged_bits_count:
                changed |= allow | deny
            if changed & ~self._simulator.guild_permissions(self._bot, guild):
                raise ApiError(403, 50013, "Missing Permissions")
            action = actions.overwrite_update if before else actions.overwrite_create
        elif before is None:
            return
        else:
            action = actions.overwrite_delete
        self._simulate(call)
        options = {
            "id": target_id,
            "type": "1" if target in self._world.people or target == self._bot else "0",
        }
        self._simulator.audit(guild, action, channel, options=options, reason=call.reason)

    def _change_channel(self, call: Call, channel_id: str) -> Any:
        channel = int(channel_id)
        if not self._simulator.is_thread(channel):
            return self._simulate(call)
        # Whoever started a thread may archive and rename it, until it is locked.
        ours = int(self._simulator.channel(channel)["owner_id"]) == self._bot
        modest = call.method == "PATCH" and call.body.keys() <= {"archived", "name", "auto_archive_duration"}
        if not (ours and modest) or self._simulator.thread_flags(channel).locked:
            self._simulator.require(self._bot, channel, "manage_threads")
        return self._simulate(call, "manage_channels")

    def _guild(self, call: Call, guild: str) -> Any:
        self._require_membership(int(guild))
        return self._simulate(call)

    def _require_membership(self, guild: int) -> None:
        if not self._simulator.is_member(guild, self._bot):
            raise ApiError(404, 10004, "Unknown Guild")

    def _edit_member(self, call: Call, guild: str, user: str) -> Any:
        self._require_membership(int(guild))
        voice = self._simulator.voice_channel(int(guild), int(user))
        if voice is None or "mute" not in call.body:
            return self._simulate(call)
        # What counts is the permission in the channel where they sit.
        if not self._simulator.permissions(self._bot, voice).mute_members:
            raise ApiError(403, 50013, "Missing Permissions")
        return self._simulate(call, "mute_members")

    def _schedule(self, call: Call, guild_id: str) -> Any:
        guild = int(guild_id)
        self._require_membership(guild)
        if not discord.Permissions(self._simulator.guild_permissions(self._bot, guild)).create_events:
            raise ApiError(403, 50013, "Missing Permissions")
        if call.method == "POST" and len(self._simulator.scheduled_events(guild)) >= MOST_EVENTS:
            raise ApiError(400, 30038, f"Maximum number of uncompleted events reached ({MOST_EVENTS})")
        # Every event here is the bot's own, and Create Events is enough for those.
        return self._simulate(call, "manage_events")

    def _register(self, call: Call) -> Any:
        for command in call.body:
            if command.get("type", 1) == discord.AppCommandType.chat_input.value:
                _check_command(command)
        return self._simulate(call)


def _with_textual_defaults(body: Any) -> Any:
    """discord.py sends a menu's default ids as numbers. Discord gives them back as strings."""
    if isinstance(body, list):
        return [_with_textual_defaults(item) for item in body]
    if not isinstance(body, dict):
        return body
    nested = {key: _with_textual_defaults(body[key]) for key in ("data", "components") if key in body}
    if "default_values" in body:
        nested["default_values"] = [{**value, "id": str(value["id"])} for value in body["default_values"]]
    return body | nested

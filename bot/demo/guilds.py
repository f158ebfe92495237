"""The servers of the local Discord, with their channels and messages. It knows no game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

import discord

from bot.demo.message import Kind, Message, Observation
from bot.demo.moderation import Moderation
from bot.demo.reactions import Reactions
from bot.demo.refusal import refusing
from bot.demo.simulator import Json, Listener, Simulator

_SIGNS: dict[str, Kind] = {
    "MESSAGE_REACTION_ADD": "react",
    "MESSAGE_REACTION_REMOVE": "unreact",
    "MESSAGE_REACTION_REMOVE_ALL": "unreact",
    "MESSAGE_REACTION_REMOVE_EMOJI": "unreact",
    "TYPING_START": "typing",
}


@dataclass(frozen=True)
class Channel:
    id: int
    name: str
    kind: Literal["text", "voice", "thread"]
    parent_id: int | None


class Viewer(Protocol):
    id: int


class Guilds:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.history: list[Observation] = []
        #: Called with every gateway event, whether or not the bot may receive it.
        self.listeners: list[Listener] = []
        self.simulator = Simulator(now, self._on_event)
        self.moderation = Moderation(self.simulator)
        self.reactions = Reactions(self.simulator, self.moderation)
        self.bot_id = self.simulator.bot_id
        self.unavailable: set[int] = set()
        #: Servers that have the application's commands, but not its bot.
        self.commands_only: set[int] = set()
        self._subscribers: list[Callable[[int], None]] = []
        self._last_written: dict[int, Message] = {}
        self._in_voice: dict[str, int] = {}

    # Setting up

    def add_guild(self, name: str, bot_permissions: int) -> int:
        """Guilds take turns among the shards. The id is also that of the @everyone role."""
        return self.simulator.add_guild(name, bot_permissions)

    def add_channel(self, guild: int, name: str, voice: bool = False) -> int:
        kind = discord.ChannelType.voice if voice else discord.ChannelType.text
        return self.simulator.add_channel(guild, name, kind)

    def add_thread(self, channel: int, name: str) -> int:
        return self.simulator.add_thread(channel, name)

    # Looking

    def channels(self, guild: int) -> list[Channel]:
        return [self._describe(channel) for channel in self.simulator.channels(guild)]

    def _describe(self, channel: int) -> Channel:
        payload = self.simulator.channel(channel)
        if self.simulator.is_thread(channel):
            return Channel(channel, payload["name"], "thread", int(payload["parent_id"]))
        voice = payload["type"] == discord.ChannelType.voice.value
        return Channel(channel, payload["name"], "voice" if voice else "text", None)

    def commands(self) -> list[Json]:
        return self.simulator.commands()

    def messages(self, channel: int, viewer: Viewer | None = None) -> list[Message]:
        """Oldest first. A viewer sees their own ephemeral messages, and nothing where they have no access."""
        if viewer and not self.simulator.can_see(viewer.id, channel):
            return []
        visible = self.simulator.message_ids(channel, viewer.id if viewer else None)
        return [self.snapshot(channel, message) for message in visible]

    def message(self, channel: int, message: int) -> Message | None:
        """The message as it is now, ephemeral or not; None once it is deleted."""
        last = self._last_written.get(message)
        if last is None or not self.simulator.has_message(channel, message, last.owner_id):
            return None
        return self.snapshot(channel, message)

    def snapshot(self, channel: int, message: int) -> Message:
        payload = self.simulator.message(channel, message)
        payload["reactions"] = self.reactions.payload(message)
        last = self._last_written.get(message)
        pings = last.pings if last else self.simulator.pinged(channel, message)
        author = int(payload["author"]["id"])
        return Message(message, channel, author, payload, self.reactions.by_emoji(message), pings)

    def file(self, url: str) -> bytes | None:
        return self.simulator.file(url)

    def overwrites(self, channel: int) -> dict[int, tuple[int, int]]:
        """The allowed and the denied bits, by role or member."""
        entries = self.simulator.channel(channel).get("permission_overwrites", ())
        return {int(entry["id"]): (int(entry["allow"]), int(entry["deny"])) for entry in entries}

    def list_items(self) -> list[str]:
        """Every line that the bot ever wrote and that Discord showed as an item of a list."""
        written = (seen.message for seen in self.history if seen.kind in ("create", "edit"))
        return [line for m in written if m and m.author_id == self.bot_id for line in m.list_items]

    def audit_log(self, guild: int) -> list[Json]:
        """What the bot did to the server, oldest first."""
        return self.simulator.audit_log(guild)

    def subscribe(self, callback: Callable[[int], None]) -> Callable[[], None]:
        """Call back with a channel's id whenever something in it changes. Returns how to stop."""
        self._subscribers.append(callback)
        return lambda: self._subscribers.remove(callback)

    # What a moderator can do

    def delete_message(self, message: Message) -> None:
        with refusing("delete the message"):
            self.simulator.delete_message(message.channel_id, message.id)

    def clear_reactions(self, message: Message, emoji: str | None = None) -> None:
        with refusing("clear the reactions"):
            self.reactions.clear(message.channel_id, message.id, emoji)

    def delete_channel(self, channel: int) -> None:
        guild = self.simulator.guild_of(channel)
        for thread in self.channels(guild) if guild else ():
            if thread.parent_id == channel:
                self.simulator.delete_channel(thread.id)
        self.simulator.delete_channel(channel)

    def kick_bot(self, guild: int) -> None:
        self.simulator.remove_member(guild, self.bot_id)
        self.simulator.emit("GUILD_DELETE", {"id": str(guild)})

    def add_app_without_bot(self, name: str, bot_permissions: int) -> int:
        """A new server, as Add App leaves it without the `bot` scope. `invite_bot_back` mends that."""
        guild = self.add_guild(name, bot_permissions)
        self.kick_bot(guild)
        self.commands_only.add(guild)
        return guild

    def invite_bot_back(self, guild: int) -> None:
        self.commands_only.discard(guild)
        self.simulator.readmit_bot(guild)
        joined = self.simulator.guild(guild)
        # That this field is missing is all that tells a join from the end of an outage.
        joined.pop("unavailable", None)
        self.simulator.emit("GUILD_CREATE", joined)

    def set_available(self, guild: int, available: bool) -> None:
        """Announce an outage of one server, or its end. Its events are not passed on in between."""
        if available:
            self.unavailable.discard(guild)
            self.simulator.emit("GUILD_CREATE", self.simulator.guild(guild) | {"unavailable": False})
        else:
            self.simulator.emit("GUILD_DELETE", {"id": str(guild), "unavailable": True})
            self.unavailable.add(guild)

    def set_bot_permissions(self, guild: int, bits: int) -> None:
        self.simulator.set_bot_permissions(guild, bits)

    def set_overwrite(self, channel: int, target_id: int, allow: int, deny: int) -> None:
        self.simulator.set_overwrite(channel, target_id, allow, deny)

    # Keeping the record

    def _on_event(self, event: str, payload: Json) -> None:
        changed = self._observe(event, payload)
        # The gateway hears first, so that what a subscriber does in response reaches the bot in order.
        for listener in self.listeners:
            listener(event, payload)
        for channel in changed:
            for subscriber in tuple(self._subscribers):
                subscriber(channel)

    def _observe(self, event: str, payload: Json) -> list[int]:
        """Add the event to the history, and return the channels that it changed."""
        if event == "VOICE_STATE_UPDATE":
            return self._observe_voice(payload)
        if event.startswith(("CHANNEL_", "THREAD_")) and "id" in payload:
            if event == "CHANNEL_UPDATE":
                self._record(int(payload["id"]), "overwrite", payload)
            return [int(payload["id"])]
        if event == "INTERACTION_CREATE" or not payload.get("channel_id"):
            return []
        channel = int(payload["channel_id"])
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            message = self._last_written[int(payload["id"])] = self.snapshot(channel, int(payload["id"]))
            self._record(channel, "create" if event == "MESSAGE_CREATE" else "edit", payload, message)
        elif event in ("MESSAGE_DELETE", "MESSAGE_DELETE_BULK"):
            for deleted in map(int, payload["ids"] if "ids" in payload else [payload["id"]]):
                self.reactions.forget(deleted)
                self._record(channel, "delete", payload, self._last_written.pop(deleted, None))
        elif event in _SIGNS:
            self._record(channel, _SIGNS[event], payload)
        return [channel]

    def _observe_voice(self, payload: Json) -> list[int]:
        left = self._in_voice.pop(payload["user_id"], None)
        entered = int(payload["channel_id"] or 0)
        if entered:
            self._in_voice[payload["user_id"]] = entered
        channels = [channel for channel in dict.fromkeys((left, entered)) if channel]
        for channel in channels:
            self._record(channel, "voice", payload)
        return channels

    def _record(self, channel: int, kind: Kind, payload: Json, message: Message | None = None) -> None:
        owner = message.owner_id if message else None
        self.history.append(
            Observation(self.now(), channel, owner, kind, message, payload, payload.get("nonce"))
        )

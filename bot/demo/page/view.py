"""What one tab is shown, told as changes since it was last told. Ids are strings: JavaScript rounds them."""

from discord import ChannelType

from bot.demo.guilds import Channel
from bot.demo.message import Message
from bot.demo.page.commands import offered_commands
from bot.demo.page.visitors import Visitor
from bot.demo.page.words import catalogue
from bot.demo.simulator import Json

_CHANNEL_TYPES = {"text": ChannelType.text, "voice": ChannelType.voice, "thread": ChannelType.public_thread}


class View:
    def __init__(self, visitor: Visitor, home: int) -> None:
        self._visitor, self._person, self._home = visitor, visitor.person, home
        self._world = visitor.world
        self._guild_name = self._world.simulator.guild(self._person.guild)["name"]
        self._facts: Json = {}
        #: The channel of each message that the tab holds.
        self._shown: dict[int, int] = {}
        self._touched: set[int] = set()

    def notice(self, event: str, payload: Json) -> None:
        """Remember which message an event changed, so that an update need not read them all."""
        if event == "MESSAGE_UPDATE":
            self._touched.add(int(payload["id"]))
        elif event.startswith("MESSAGE_REACTION"):
            self._touched.add(int(payload["message_id"]))

    def update(self) -> Json | None:
        """None if nothing that this visitor can see has changed."""
        channels = self._channels()
        facts = self._describe(channels)
        visible = {
            message: channel
            for channel in (self._person.dm, *(channel.id for channel in channels))
            for message in self._world.simulator.message_ids(channel, self._person.id)
            if message not in self._visitor.dismissed
        }
        changes = {
            "facts": {name: fact for name, fact in facts.items() if self._facts.get(name) != fact},
            "changed": [
                self._message(self._world.snapshot(channel, message))
                for message, channel in visible.items()
                if message in self._touched or message not in self._shown
            ],
            "removed": [
                [str(channel), str(message)]
                for message, channel in self._shown.items()
                if message not in visible
            ],
        }
        fresh = not self._facts
        self._facts, self._shown, self._touched = facts, visible, set()
        return {"type": "update", "fresh": fresh, **changes} if any(changes.values()) else None

    def _channels(self) -> list[Channel]:
        """Voice channels last, and each thread under its parent."""
        person, world = self._person, self._world
        visible = [c for c in world.channels(person.guild) if world.simulator.can_see(person.id, c.id)]
        return sorted(visible, key=lambda c: (c.kind == "voice", c.parent_id or c.id, c.id))

    def _describe(self, channels: list[Channel]) -> Json:
        person, world = self._person, self._world
        people = {str(p.id): {"name": p.name} for p in world.people.values() if p.guild == person.guild}
        people[str(world.bot_id)] = {"name": world.simulator.user(world.bot_id)["username"]}
        return {
            "me": str(person.id),
            "bot": str(world.bot_id),
            "guild": self._guild_name,
            "home": str(self._home),
            "dm": str(person.dm),
            "dmsOpen": person.dms_open,
            "catalogue": catalogue(self._visitor.language),
            "people": people,
            "channels": [self._channel(channel) for channel in channels],
            "commands": offered_commands(person, self._home),
        }

    def _channel(self, channel: Channel) -> Json:
        present = self._world.simulator.in_voice(channel.id)
        return {
            "id": str(channel.id),
            "name": channel.name,
            "kind": channel.kind,
            "type": _CHANNEL_TYPES[channel.kind].value,
            "canSpeak": self._person.can_speak(channel.id),
            "archived": self._world.simulator.thread_flags(channel.id).archived,
            "pins": [str(message) for message in self._world.simulator.pins(channel.id)],
            "members": [self._voice_member(user) for user in present],
        }

    def _voice_member(self, user: int) -> Json:
        state = self._world.simulator.voice_state(self._person.guild, user)
        assert state is not None
        return {"id": str(user), "muted": state["mute"], "deafened": state["self_deaf"]}

    def _message(self, message: Message) -> Json:
        reactions = [
            {"emoji": emoji, "users": [str(user) for user in users]}
            for emoji, users in message.reactions.items()
        ]
        return message.payload | {"reactions": reactions, "pinged": self._person.id in message.pings}

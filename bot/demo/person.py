"""Someone using the local Discord. Every act takes effect at once, or raises `Refused`."""

from __future__ import annotations

from collections.abc import Mapping

from discord import InteractionType

from bot.demo.guilds import Guilds
from bot.demo.inputs import Inputs
from bot.demo.message import Message
from bot.demo.refusal import Refused, refusing
from bot.demo.simulator import Exchange, Json


class Reply:
    """The bot's answer to one interaction, as it stands whenever it is read."""

    def __init__(self, person: Person, channel: int, exchange: Exchange, source: Message | None) -> None:
        self.person, self.channel_id, self.source = person, channel, source
        self._exchange = exchange
        self.submitted = False

    def __repr__(self) -> str:
        return f"Reply({self.text!r})" if self.acknowledged else "Reply(unanswered)"

    @property
    def acknowledged(self) -> bool:
        return self._exchange.acknowledged

    @property
    def messages(self) -> list[Message]:
        """The response and the follow-ups. The clicked message counts once the answer has edited it."""
        found = (self.person.world.message(self.channel_id, id_) for id_ in self._exchange.message_ids)
        return [message for message in found if message]

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)

    @property
    def suggestions(self) -> dict[str, str]:
        """The values that an autocomplete offers, by their names."""
        return {choice["name"]: choice["value"] for choice in self._exchange.suggestions}

    @property
    def modal(self) -> Json | None:
        return self._exchange.modal


class Person:
    def __init__(self, world: Guilds, guild: int, user: int, name: str, locale: str) -> None:
        self.world, self.guild, self.id, self.name, self.locale = world, guild, user, name, locale
        self._simulator = world.simulator
        self.dm = self._simulator.open_dm(user)
        self.dms_open = True
        self.blocks_bot = False
        self.link_previews = True

    def __repr__(self) -> str:
        return f"Person({self.name!r})"

    def reads(self, message: Message) -> str:
        """What their client shows of a message. Without link previews that is no embed."""
        return message.as_shown(embeds=self.link_previews)

    def slash(self, channel: int, command: str, /, **options: object) -> Reply:
        """Names may be English or localised. A user or channel option takes a `Person` or an id."""
        with refusing(f"use /{command}"):
            data = self._inputs(channel).command(command, options)
            if not self.can_speak(channel):
                raise Refused(f"{self.name} may not write in this channel")
            return self._interact(InteractionType.application_command, channel, data, None)

    def type_into(self, channel: int, command: str, option: str, typed: str) -> Reply:
        """Begin to fill in an option that has autocomplete."""
        with refusing(f"use /{command}"):
            data = self._inputs(channel).autocomplete(command, option, typed)
            return self._interact(InteractionType.autocomplete, channel, data, None)

    def click(self, message: Message, button: str) -> Reply:
        """Press the button with this label or custom id, even if an edit has since removed it."""
        with refusing(f"press {button!r}"):
            data = self._inputs(message.channel_id).button(message, button)
            return self._interact(InteractionType.component, message.channel_id, data, message)

    def select(self, message: Message, *values: object, custom_id: str | None = None) -> Reply:
        """Choose by value or label, in the first menu that offers the choice."""
        with refusing("use the menu"):
            data = self._inputs(message.channel_id).selection(message, values, custom_id)
            return self._interact(InteractionType.component, message.channel_id, data, message)

    def submit(self, reply: Reply, values: Mapping[str, object]) -> Reply:
        """Fill in a modal, naming its fields by custom id or label."""
        if reply.modal is None or reply.submitted or reply.person is not self:
            raise Refused(f"{self.name} has no such form open")
        with refusing("submit the form"):
            data = self._inputs(reply.channel_id).submission(reply.modal, values)
            answer = self._interact(InteractionType.modal_submit, reply.channel_id, data, reply.source)
        reply.submitted = True
        return answer

    def _inputs(self, channel: int) -> Inputs:
        self._simulator.require(self.id, channel)
        guild = self._simulator.guild_of(channel)
        has_bot = guild is None or self._simulator.is_member(guild, self.world.bot_id)
        if not has_bot and guild not in self.world.commands_only:
            raise Refused("The bot is not on this server")
        self.world.moderation.require_open(self.id, channel)
        return Inputs(self._simulator, self.id, channel)

    def _interact(self, kind: InteractionType, channel: int, data: Json, source: Message | None) -> Reply:
        extra: Json = {"locale": self.locale}
        if source:
            if not self._simulator.has_message(channel, source.id, self.id):
                raise Refused(f"The message is deleted, or not for {self.name} to see")
            extra["message"] = source.payload
        return Reply(self, channel, self._simulator.interact(kind, self.id, channel, data, **extra), source)

    def react(self, message: Message, emoji: str, burst: bool = False) -> None:
        with refusing(f"react with {emoji}"):
            self.world.reactions.add(message.channel_id, message.id, emoji, self.id, burst)

    def unreact(self, message: Message, emoji: str) -> None:
        with refusing(f"take back {emoji}"):
            for burst in (False, True):
                self.world.reactions.remove(
                    message.channel_id, message.id, emoji, self.id, by=self.id, burst=burst
                )

    def can_speak(self, channel: int) -> bool:
        """Whether they may write there."""
        if not self._simulator.can_see(self.id, channel):
            return False
        if channel == self.dm:
            return not self.blocks_bot
        allowed = self._simulator.permissions(self.id, channel)
        return (
            allowed.send_messages_in_threads if self._simulator.is_thread(channel) else allowed.send_messages
        )

    def say(self, channel: int, text: str, reply_to: Message | None = None, ping: bool = True) -> Message:
        """A reply mentions the author of its message, unless its ping is turned off."""
        if not self.can_speak(channel):
            raise Refused(f"{self.name} may not write in this channel")
        with refusing("send the message"):
            self.world.moderation.admit_message(self.id, channel)
            said = self._simulator.say(channel, self.id, text, reply_to.id if reply_to else None, ping)
            return self.world.snapshot(channel, said)

    def show_interest(self, event: int, interested: bool = True) -> None:
        with refusing("mark the event"):
            self._simulator.set_interest(self.guild, event, self.id, interested)

    @property
    def voice_channel(self) -> int | None:
        return self._simulator.voice_channel(self.guild, self.id)

    def join_voice(self, channel: int) -> None:
        with refusing("join the voice channel"):
            self._simulator.require(self.id, channel, "connect")
            self._simulator.move_voice(self.guild, self.id, channel)

    def leave_voice(self) -> None:
        with refusing("leave voice"):
            self._simulator.move_voice(self.guild, self.id, None)

    @property
    def muted(self) -> bool:
        """The server mute. It outlasts leaving voice, but changes only while they are connected."""
        return self.in_guild and bool(self._simulator.member(self.guild, self.id)["mute"])

    @muted.setter
    def muted(self, muted: bool) -> None:
        with refusing(f"change the mute of {self.name}"):
            self._simulator.mute(self.guild, self.id, muted)

    @property
    def in_guild(self) -> bool:
        return self._simulator.is_member(self.guild, self.id)

    def leave_guild(self) -> None:
        with refusing("leave the server"):
            self._simulator.remove_member(self.guild, self.id)

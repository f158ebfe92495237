"""What a tab may ask to do as its visitor, and the limits on what it sends."""

import re
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.demo.page.visitors import Visitor
from bot.demo.world import Message, Refused, Reply
from bot.text.likeness import folded

Name = Annotated[str, Field(max_length=100)]
Text = Annotated[str, Field(max_length=6000)]


class Gone(Refused):
    """The message was deleted, or never was this visitor's to see."""


class OnMessage(BaseModel):
    channel: int
    message: int

    def target(self, visitor: Visitor) -> Message:
        person = visitor.person
        message = person.world.message(self.channel, self.message)
        if message is None or message.owner_id not in (None, person.id):
            raise Gone
        return message


class Click(OnMessage):
    do: Literal["click"]
    component: Name

    def perform(self, visitor: Visitor) -> Reply:
        return visitor.person.click(self.target(visitor), self.component)


class Select(OnMessage):
    do: Literal["select"]
    component: Name
    values: list[Name] = Field(max_length=25)

    def perform(self, visitor: Visitor) -> Reply:
        return visitor.person.select(self.target(visitor), *self.values, custom_id=self.component)

    def chosen(self, visitor: Visitor) -> list[tuple[str, str]]:
        """Each chosen option's label and value."""
        return [option for option in self.target(visitor).options.items() if option[1] in self.values]


class React(OnMessage):
    do: Literal["react"]
    emoji: Name
    on: bool

    def perform(self, visitor: Visitor) -> None:
        act = visitor.person.react if self.on else visitor.person.unreact
        act(self.target(visitor), self.emoji)


class Dismiss(OnMessage):
    do: Literal["dismiss"]

    def perform(self, visitor: Visitor) -> None:
        if self.target(visitor).ephemeral:
            visitor.dismissed.add(self.message)


class Say(BaseModel):
    do: Literal["say"]
    channel: int
    text: str = Field(min_length=1, max_length=2000)

    def perform(self, visitor: Visitor) -> None:
        """As in Discord's own box, "@" and the bot's name become a mention."""
        world = visitor.person.world
        name = folded(world.simulator.user(world.bot_id)["username"])
        text = re.sub(
            r"(?<!<)@(\w+)", lambda m: f"<@{world.bot_id}>" if folded(m[1]) == name else m[0], self.text
        )
        visitor.person.say(self.channel, text)


class Slash(BaseModel):
    do: Literal["slash"]
    channel: int
    name: Name
    options: dict[Name, bool | int | float | Text] = Field(max_length=25)

    def perform(self, visitor: Visitor) -> Reply:
        return visitor.person.slash(self.channel, self.name, **self.options)


class Complete(BaseModel):
    do: Literal["complete"]
    channel: int
    name: Name
    option: Name
    typed: Name

    def perform(self, visitor: Visitor) -> Reply:
        return visitor.person.type_into(self.channel, self.name, self.option, self.typed)


class Submit(BaseModel):
    do: Literal["submit"]
    values: dict[Name, Text] = Field(max_length=5)

    def perform(self, visitor: Visitor) -> Reply:
        if visitor.form is None:
            raise Refused("No form is open")
        return visitor.person.submit(visitor.form, self.values)


class Voice(BaseModel):
    do: Literal["voice"]
    channel: int | None

    def perform(self, visitor: Visitor) -> None:
        if self.channel is None:
            visitor.person.leave_voice()
        else:
            visitor.person.join_voice(self.channel)


class AllowDms(BaseModel):
    do: Literal["dms"]
    open: bool

    def perform(self, visitor: Visitor) -> None:
        visitor.person.dms_open = self.open


class Request(BaseModel):
    #: Comes back with the outcome, so that the tab knows which request it belongs to.
    ref: int
    action: Click | Select | React | Dismiss | Say | Slash | Complete | Submit | Voice | AllowDms = Field(
        discriminator="do"
    )

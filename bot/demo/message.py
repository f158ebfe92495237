"""What people see: snapshots of messages, and the record of everything observable."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

import discord

from bot.demo import markdown
from bot.demo.simulator import Json, components

BUTTON = discord.ComponentType.button.value
TEXT_DISPLAY = discord.ComponentType.text_display.value


def is_ephemeral(payload: Json) -> bool:
    return bool(payload.get("flags", 0) & discord.MessageFlags.ephemeral.flag)


@dataclass(frozen=True)
class Message:
    """A message as it was when this snapshot was taken."""

    id: int
    channel_id: int
    author_id: int
    payload: Json = field(repr=False, hash=False)
    #: Who reacted with each emoji, in order, super reactions included.
    reactions: Mapping[str, list[int]] = field(hash=False)
    #: Who was pinged when it was sent. An edit pings nobody.
    pings: list[int] = field(hash=False)

    def __repr__(self) -> str:
        return f"Message({self.id}, {self.text!r})"

    @property
    def at(self) -> float:
        return datetime.fromisoformat(self.payload["timestamp"]).timestamp()

    @property
    def text(self) -> str:
        return "\n".join(part for part in self._parts(embeds=True) if part)

    def _parts(self, embeds: bool) -> Iterator[str | None]:
        yield self.payload["content"]
        for embed in self.payload["embeds"] if embeds else ():
            yield (embed.get("author") or {}).get("name")
            yield embed.get("title")
            yield embed.get("description")
            for embed_field in embed.get("fields") or ():
                yield embed_field.get("name")
                yield embed_field.get("value")
            yield (embed.get("footer") or {}).get("text")
        yield from (part["content"] for part in self.components if part["type"] == TEXT_DISPLAY)

    @property
    def list_items(self) -> list[str]:
        """The lines that Discord shows as items of a list. Titles and footers cannot hold one."""
        texts = [self.payload["content"] or ""]
        for embed in self.payload["embeds"]:
            texts += [embed.get("description") or "", *(each["value"] for each in embed.get("fields") or ())]
        texts += [part["content"] for part in self.components if part["type"] == TEXT_DISPLAY]
        return [line for text in texts for line in markdown.list_items(text)]

    def as_shown(self, *, embeds: bool) -> str:
        """The text as a client shows it, with its lists renumbered."""
        return "\n".join(markdown.renumbered(part) for part in self._parts(embeds) if part)

    @property
    def components(self) -> list[Json]:
        """Every component, flattened."""
        return list(components(self.payload["components"]))

    @property
    def buttons(self) -> list[str]:
        return [button_label(part) for part in self.components if part["type"] == BUTTON]

    @property
    def options(self) -> dict[str, str]:
        return {o["label"]: o["value"] for part in self.components for o in part.get("options") or ()}

    @property
    def silent(self) -> bool:
        return bool(self.payload["flags"] & discord.MessageFlags.suppress_notifications.flag)

    @property
    def ephemeral(self) -> bool:
        return is_ephemeral(self.payload)

    @property
    def owner_id(self) -> int | None:
        """The only person who sees an ephemeral message."""
        return int(self.payload["interaction_metadata"]["user"]["id"]) if self.ephemeral else None


def button_label(button: Json) -> str:
    return str(button.get("label") or (button.get("emoji") or {}).get("name", ""))


Kind = Literal["create", "edit", "delete", "react", "unreact", "typing", "overwrite", "voice"]


@dataclass(frozen=True)
class Observation:
    """Something that anyone watching the channel could see, or only `owner_id` if that is set."""

    at: float
    channel_id: int
    owner_id: int | None
    kind: Kind
    #: For create, edit and delete.
    message: Message | None
    #: The gateway event. An unreact with no `user_id` is a moderator clearing reactions.
    payload: Json
    nonce: str | int | None = None

"""A message as plain, comparable data, and its translation for discord.py."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle

from bot.discord_ui.api.internals import cycles
from bot.text.plain import length

BODY_LIMIT = 4096
FIELD_LIMIT = 1024
CONTENT_LIMIT = 2000
ALT_LIMIT = 1024
BUTTONS_A_ROW = 5
ROWS = 5
KEY_MARK = "#"
# An embed without a title shows no link, so its address can carry the key of a message without buttons.
_KEY_ADDRESS = f"https://discord.com/{KEY_MARK}"
HALF_A_DAY = 12 * 3600

# Discord takes "4. noc" for an item of a list and renumbers it, and a player called "- Eva" for a bullet.
# The first branch passes over code blocks, which are shown as they are.
_LIST_START = re.compile(r"(```.+?```)|^((?:>(?:>>)? )? *)([-*]|\d+\.) ", re.MULTILINE | re.DOTALL)
_ZERO_WIDTH_SPACE = "\u200b"


class Colour(IntEnum):
    PLAIN = 0x8A8F98
    GOLD = 0xD4A73A
    NIGHT = 0x4B4FA6
    BLUE = 0x3B8ED0
    RED = 0xB3312C
    GREEN = 0x3F9B5F


class Target(NamedTuple):
    """What a button or a menu asks for. Anyone can read it, so it never depends on a secret."""

    action: str
    table: int = 0
    detail: str = ""
    # Named, so that the button still knows its game once the table is gone.
    game: str = ""

    def encode(self) -> str:
        return f"{self.game}/{self.action}:{self.table:x}:{self.detail}"

    @classmethod
    def decode(cls, custom_id: str) -> "Target | None":
        try:
            action, table, detail = custom_id.partition(KEY_MARK)[0].split(":", 2)
            game, _, action = action.rpartition("/")
            return cls(action, int(table, 16), detail, game)
        except ValueError:
            return None


class Button(NamedTuple):
    label: str
    target: Target
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None


class Option(NamedTuple):
    label: str
    value: str
    emoji: str | None = None
    chosen: bool = False
    description: str | None = None


class Menu(NamedTuple):
    placeholder: str
    target: Target
    options: tuple[Option, ...]
    several: bool = False


class VoiceMenu(NamedTuple):
    """Picks one of the server's voice channels, or none."""

    placeholder: str
    target: Target
    chosen: int | None


class Field(NamedTuple):
    """One box of a form."""

    label: str
    limit: int
    # What it holds when the form opens.
    text: str = ""
    required: bool = True
    long: bool = False
    example: str | None = None


class File(NamedTuple):
    name: str
    data: bytes
    # A file that has one is the card's picture.
    alt: str | None = None


class Thread(NamedTuple):
    # The topic of the message that the thread starts from, an earlier one about the same event.
    under: str
    name: str


class Clock(NamedTuple):
    """The last lines of a card, and the moment that they name."""

    text: str
    at: float


Row: TypeAlias = tuple[Button, ...] | tuple[Menu] | tuple[VoiceMenu]


@dataclass(frozen=True, slots=True)
class Card:
    body: str
    title: str | None = None
    colour: Colour = Colour.PLAIN
    fields: tuple[tuple[str, str], ...] = ()
    footer: str | None = None
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()
    # A line above the embed: all that a reader sees who has turned link previews off.
    plain: str | None = None
    silent: bool = False
    # It gets no button of its own accord. Such a card has no title.
    bare: bool = False
    clock: Clock | None = None
    # For a private card: the step that it shows, whose hint is added for a first-time player.
    hint: str | None = field(default=None, compare=False)
    # For a live message: it will not change again.
    final: bool = field(default=False, compare=False)
    # For a final card: the time that it named has been put off, or is named by a newer card.
    clock_moved: bool = field(default=False, compare=False)
    # A small picture in the corner. The message goes out without it if it must.
    thumbnail: File | None = field(default=None, compare=False)
    # For a public message that is slow to build. It runs off the event loop, with this card and whether
    # files may be attached, and returns the card to send, if any. Only that card may have the two below.
    finish: "Callable[[Card, bool], Card | None] | None" = field(default=None, compare=False)
    files: tuple[File, ...] = ()
    thread: Thread | None = None


def lines(*parts: str | None) -> str:
    """Join what is there. An empty string makes a blank line; None makes nothing."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(part for part in parts if part is not None)).strip()


def address(guild: int, channel: int) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}"


def countdown(at: float) -> str:
    """Rounded down, so that a move made before the shown deadline counts."""
    return f"<t:{int(at)}:R>"


def time_of_day(at: float, seconds_ahead: float) -> str:
    """In the reader's time zone, and with the date where the hour alone could mislead."""
    return f"<t:{int(at)}:{'T' if seconds_ahead < HALF_A_DAY else 'f'}>"


def _without_lists(text: str, limit: int) -> str:
    """Every line is shown as it is written. A list that is meant has its own numbers, or "•"."""
    guarded = _LIST_START.sub(lambda found: found[1] or found[2] + _ZERO_WIDTH_SPACE + found[3] + " ", text)
    if length(guarded) <= limit:
        return guarded
    # This takes no room, but the words can no longer be searched for as they are typed.
    return _LIST_START.sub(lambda found: found[1] or found[2] + found[3] + "\N{NO-BREAK SPACE}", text)


def arguments(card: Card, key: str | None = None) -> dict[str, Any]:
    """Keyword arguments for a send or an edit. The key is appended to the first component's id.

    History keeps no nonces, so that is how a message is recognised after a crash.
    """
    body = lines(card.body, card.clock.text) if card.clock else card.body
    embed = discord.Embed(
        title=card.title, description=_without_lists(body, BODY_LIMIT), colour=int(card.colour)
    )
    if card.bare and key:
        embed.url = _KEY_ADDRESS + key
    for name, value in card.fields:
        embed.add_field(name=name, value=_without_lists(value, FIELD_LIMIT), inline=False)
    if card.thumbnail:
        embed.set_thumbnail(url=f"attachment://{card.thumbnail.name}")
    if card.footer:
        embed.set_footer(text=card.footer)
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(card.rows):
        for control in row:
            suffix = f"{KEY_MARK}{key}" if key and not view.children else ""
            view.add_item(_item(control, control.target.encode() + suffix, number))
    # Clicks are routed by their ids, so that they outlive a restart. A stopped view is not kept in memory.
    view.stop()
    cycles.cut_view(view)
    # A mention in an embed notifies nobody.
    content = lines(" ".join(f"<@{user}>" for user in card.pings), card.plain)
    result: dict[str, Any] = {
        "content": _without_lists(content, CONTENT_LIMIT) or None,
        "embed": embed,
        "view": view,
    }
    if card.files:
        result["files"] = [_upload(file) for file in card.files]
        embed.set_image(url=next((f"attachment://{file.name}" for file in card.files if file.alt), None))
    if card.pings:
        result["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(u) for u in card.pings])
    return result


def first_arguments(card: Card, key: str) -> dict[str, Any]:
    """For a send. Only this uploads the thumbnail: an edit leaves a message's files as they are."""
    result = arguments(card, key)
    if card.thumbnail:
        result.setdefault("files", []).append(_upload(card.thumbnail))
    return result


def _upload(file: File) -> discord.File:
    return discord.File(io.BytesIO(file.data), file.name, description=file.alt and file.alt[:ALT_LIMIT])


def key_of(message: discord.Message) -> str | None:
    for row in message.components[:1]:
        for control in getattr(row, "children", ())[:1]:
            return str(control.custom_id or "").partition(KEY_MARK)[2] or None
    for embed in message.embeds[:1]:
        return (embed.url or "").partition(KEY_MARK)[2] or None
    return None


def _item(control: Button | Menu | VoiceMenu, custom_id: str, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        return discord.ui.Button(
            label=control.label, style=control.style, emoji=control.emoji, custom_id=custom_id, row=row
        )
    if isinstance(control, VoiceMenu):
        return discord.ui.ChannelSelect(
            placeholder=control.placeholder,
            channel_types=[discord.ChannelType.voice],
            default_values=[discord.Object(control.chosen)] if control.chosen else [],
            min_values=0,
            required=False,
            custom_id=custom_id,
            row=row,
        )
    options = [
        discord.SelectOption(
            label=o.label, value=o.value, emoji=o.emoji, default=o.chosen, description=o.description
        )
        for o in control.options
    ]
    least, most = (0, len(options)) if control.several else (1, 1)
    return discord.ui.Select(
        placeholder=control.placeholder,
        options=options,
        min_values=least,
        max_values=most,
        # Discord refuses a required menu that allows no choice.
        required=not control.several,
        custom_id=custom_id,
        row=row,
    )

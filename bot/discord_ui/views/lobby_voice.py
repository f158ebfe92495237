"""What a lobby says of the narrator in its voice channel."""

from typing import Any

import discord

from bot.discord_ui.api import permissions
from bot.discord_ui.views.cards import Button
from bot.discord_ui.views.context import ViewContext
from bot.speech.problems import Problem
from bot.text.catalogue import Translator

LINK, UNLINK = "link-narrator", "unlink-narrator"


def line(context: ViewContext[Any], guild: discord.Guild | None, problem: Problem | None) -> str | None:
    say, voice = context.say, context.table.spoken_in
    if voice is None or problem is Problem.OFF:
        return None
    if problem is not Problem.NOT_INSTALLED and (warning := speech_warning(say, guild, voice)):
        return f"🔇 {warning}"
    icon = "🔊" if problem is None else "🔇" if problem in (Problem.NOT_INSTALLED, Problem.BUSY) else "🔔"
    words = say(f"lobby-narrator-{problem or 'speaks'}", channel=f"<#{voice}>")
    return f"{icon} {words}"


def speech_warning(say: Translator, guild: discord.Guild | None, voice: int) -> str | None:
    """What on the server keeps the narrator out of this channel."""
    if guild is None or guild.unavailable or guild.me is None:
        return None
    channel = guild.get_channel(voice)
    if not isinstance(channel, discord.VoiceChannel):
        return say("lobby-narrator-channel-deleted")
    if lacking := permissions.not_granted(permissions.TO_SPEAK, channel):
        return say(
            "lobby-narrator-not-allowed", channel=channel.mention, permissions=permissions.named(say, lacking)
        )
    return (
        say("lobby-narrator-channel-full", channel=channel.mention) if permissions.is_full(channel) else None
    )


def buttons(context: ViewContext[Any], problem: Problem | None) -> tuple[Button, ...]:
    table = context.table
    if problem is Problem.OFF or not (table.voice or table.found_voice):
        return ()
    return (button(context),)


def button(context: ViewContext[Any], action: str | None = None) -> Button:
    """Given an action, its detail is `LINK` or `UNLINK`. Otherwise that is the action."""
    wish, emoji = (LINK, "🔊") if context.table.unspoken else (UNLINK, "🔇")
    target = context.target(action, wish) if action else context.target(wish)
    return Button(context.say(f"button-{wish}"), target, emoji=emoji)

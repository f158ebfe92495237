"""Which restraints a table calls for now. Only public facts go in: who is to be quiet, and the hour."""

from collections.abc import Iterator
from typing import NamedTuple

import discord

from bot.runtime.live import LiveTable
from bot.runtime.restraints import Restraint, RestraintKind

# A channel is closed to the whole server for no longer. In longer nights the players' messages are deleted.
LONGEST_CLOSED_SECONDS = 1800


class Quiet(NamedTuple):
    channel: int
    voice: int | None
    silenced: tuple[int, ...]
    asleep: tuple[int, ...]
    channel_closed: bool


def quiet_at(live: LiveTable) -> Quiet | None:
    if not live.playing or live.table.in_dms:
        return None
    table, night = live.table, live.night
    closed = night and live.conduct.quiet_nights and live.conduct.night_seconds <= LONGEST_CLOSED_SECONDS
    # A narrator has lines to write.
    closed &= table.led_by is None
    return Quiet(
        table.channel,
        table.voice,
        tuple(sorted(live.silenced() | live.gagged())),
        tuple(table.people if night else ()),
        closed,
    )


def restraints(guild: discord.Guild, quiet: Quiet) -> Iterator[Restraint]:
    # A thread has no overwrites, and is not found here.
    channel = guild.get_channel(quiet.channel)
    if channel is not None and channel.permissions_for(guild.me).manage_roles:
        yield from (Restraint(guild.id, RestraintKind.MEMBER, channel.id, user) for user in quiet.silenced)
        if quiet.channel_closed:
            yield Restraint(guild.id, RestraintKind.OWN_VOICE, channel.id, guild.me.id)
            yield Restraint(guild.id, RestraintKind.CHANNEL, channel.id, guild.id)
    if voice := mutable_channel(guild, quiet):
        present = {*quiet.silenced, *quiet.asleep} & voice.voice_states.keys()
        yield from (Restraint(guild.id, RestraintKind.MUTE, 0, user) for user in present)


def mutable_channel(guild: discord.Guild, quiet: Quiet) -> discord.VoiceChannel | None:
    """The linked voice channel, if it still exists and the bot may mute there."""
    voice = guild.get_channel(quiet.voice or 0)
    if isinstance(voice, discord.VoiceChannel) and voice.permissions_for(guild.me).mute_members:
        return voice
    return None


def voice_state(guild: discord.Guild, user: int) -> discord.VoiceState | None:
    for channel in (*guild.voice_channels, *guild.stage_channels):
        if user in channel.voice_states:
            return channel.voice_states[user]
    return None

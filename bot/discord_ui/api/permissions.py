"""What the bot asks of a server, and nothing more."""

from collections.abc import Iterable

import discord

from bot.core.commands import Refusal
from bot.text.catalogue import Translator

# No lobby opens without these. Threads and the chats of voice channels differ; see `missing`.
REQUIRED = ("view_channel", "send_messages", "embed_links", "add_reactions", "read_message_history")
FOR_A_THREAD = ("create_public_threads", "send_messages_in_threads")
OPTIONAL = ("manage_messages", "manage_roles", "attach_files", "pin_messages", *FOR_A_THREAD)
# Without either of the first two, Discord denies the rest in a voice channel.
TO_MUTE = ("view_channel", "connect", "mute_members")
TO_SPEAK = ("view_channel", "connect", "speak")

INVITE = discord.Permissions(
    **dict.fromkeys((*REQUIRED, *OPTIONAL, *TO_MUTE, *TO_SPEAK, "create_events"), True)
)


def missing(names: tuple[str, ...], held: discord.Permissions, channel: object) -> list[str]:
    if isinstance(channel, discord.Thread | discord.VoiceChannel | discord.StageChannel):
        # No thread can be opened in these.
        names = tuple(name for name in names if name not in FOR_A_THREAD)
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        names = tuple(name for name in names if name != "pin_messages")
    if isinstance(channel, discord.Thread):
        # A thread has its own permission to send, and no overwrites.
        names = tuple(
            n.replace("send_messages", "send_messages_in_threads") for n in names if n != "manage_roles"
        )
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and "view_channel" in names:
        names += ("connect",)
    return [name for name in names if not getattr(held, name)]


def obstacle(interaction: discord.Interaction, now: float) -> Refusal | None:
    """What no permission mends. Ask this first: under a timeout Discord reports most of them as missing."""
    guild, channel = interaction.guild, interaction.channel
    timeout = guild.me.timed_out_until if guild and guild.me else None
    if timeout and timeout.timestamp() > now:
        return Refusal("bot-timed-out")
    if isinstance(channel, discord.Thread) and channel.locked:
        return Refusal("thread-locked")
    return None


def not_granted(names: Iterable[str], channel: discord.abc.GuildChannel) -> list[str]:
    """Those that a manager must still give the bot, without those that Discord denies only in their wake."""
    granted = discord.abc.GuildChannel.permissions_for(channel, channel.guild.me)
    return [name for name in names if not getattr(granted, name)]


def is_full(channel: discord.VoiceChannel) -> bool:
    """Whether it has no place for the bot, whose join Discord would then never answer."""
    me = channel.guild.me
    if me.id in channel.voice_states or channel.permissions_for(me).move_members:
        return False
    return 0 < channel.user_limit <= len(channel.voice_states)


def mute_warning(say: Translator, guild: discord.Guild | None, voice: int | None) -> str | None:
    """Why nobody can be muted in the linked voice channel. None if they can be, or if none is linked."""
    if not voice or guild is None or guild.unavailable or guild.me is None:
        return None
    channel = guild.get_channel(voice)
    if channel is None:
        return say("mute-channel-deleted")
    if lacking := not_granted(TO_MUTE, channel):
        return say("mute-not-allowed", channel=channel.mention, permissions=named(say, lacking))
    return None


def named(say: Translator, names: Iterable[str]) -> str:
    return say.listing(f"**{say('permission-name-' + name.replace('_', '-'))}**" for name in names)


def explained(say: Translator, names: list[str]) -> str:
    return "\n".join(f"• {say('permission-' + name.replace('_', '-'))}" for name in names)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE, scopes=("bot", "applications.commands"))

"""What the bot asks of a server, and nothing more."""

import discord

from bot.text.catalogue import Say

# No lobby opens without these. Threads and the chats of voice channels differ; see `missing`.
REQUIRED = ("view_channel", "send_messages", "embed_links", "add_reactions", "read_message_history")
FOR_A_THREAD = ("create_public_threads", "send_messages_in_threads")
OPTIONAL = ("manage_messages", "manage_roles", "attach_files", *FOR_A_THREAD)

INVITE = discord.Permissions(**dict.fromkeys((*REQUIRED, "connect", *OPTIONAL, "mute_members"), True))


def missing(names: tuple[str, ...], held: discord.Permissions, channel: object) -> list[str]:
    if isinstance(channel, discord.Thread | discord.VoiceChannel | discord.StageChannel):
        # No thread can be opened in these.
        names = tuple(name for name in names if name not in FOR_A_THREAD)
    if isinstance(channel, discord.Thread):
        # A thread has its own permission to send, and no overwrites.
        names = tuple(
            n.replace("send_messages", "send_messages_in_threads") for n in names if n != "manage_roles"
        )
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and "view_channel" in names:
        names += ("connect",)
    return [name for name in names if not getattr(held, name)]


def may_mute(guild: discord.Guild | None, voice: discord.abc.GuildChannel | None) -> bool:
    if guild is None or guild.unavailable or guild.me is None:
        return False
    return (voice.permissions_for(guild.me) if voice else guild.me.guild_permissions).mute_members


def explained(say: Say, names: list[str]) -> str:
    return "\n".join(f"- {say('permission-' + name.replace('_', '-'))}" for name in names)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE, scopes=("bot", "applications.commands"))

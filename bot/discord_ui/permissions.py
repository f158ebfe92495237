"""What the bot asks of a server, and nothing more."""

import discord

from bot.text.catalogue import Say

# No lobby opens without these. A thread needs its own permission to send, in the place of the channel's.
REQUIRED = ("view_channel", "send_messages", "embed_links", "add_reactions", "read_message_history")
OPTIONAL = ("manage_messages",)

INVITE = discord.Permissions(**dict.fromkeys((*REQUIRED, "send_messages_in_threads", *OPTIONAL), True))


def missing(names: tuple[str, ...], held: discord.Permissions, *, thread: bool) -> list[str]:
    wanted = ("send_messages_in_threads" if thread and name == "send_messages" else name for name in names)
    return [name for name in wanted if not getattr(held, name)]


def explained(say: Say, names: list[str]) -> str:
    return "\n".join(f"- {say('permission-' + name.replace('_', '-'))}" for name in names)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE, scopes=("bot", "applications.commands"))

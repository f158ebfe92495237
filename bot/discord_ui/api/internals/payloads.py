"""Gateway events as JSON: taken before discord.py parses them, and parsed in another process."""

from collections.abc import Callable
from typing import Any

import discord


def intercept(client: discord.Client, event: str, take: Callable[[Any], bool]) -> None:
    """`take` sees each such event as it came from the gateway. If it returns true, discord.py does not."""
    parsers = client._connection.parsers
    parse = parsers[event]
    parsers[event] = lambda data: None if take(data) else parse(data)


def reaction(data: Any, *, added: bool) -> discord.RawReactionActionEvent:
    emoji = discord.PartialEmoji.from_dict(data["emoji"])
    return discord.RawReactionActionEvent(data, emoji, "REACTION_ADD" if added else "REACTION_REMOVE")


def message(client: discord.Client, data: Any) -> discord.Message:
    channel: Any = client._connection._get_guild_channel(data)[0]
    return discord.Message(state=client._connection, channel=channel, data=data)


def interaction(client: discord.Client, data: Any) -> discord.Interaction:
    return discord.Interaction(data=data, state=client._connection)


def note_deferred(interaction: discord.Interaction) -> None:
    """For one that another process has acknowledged."""
    kinds = discord.InteractionResponseType
    command = interaction.type is discord.InteractionType.application_command
    interaction.response._response_type = (
        kinds.deferred_channel_message if command else kinds.deferred_message_update
    )


async def run_command(client: discord.Client, interaction: discord.Interaction) -> None:
    tree = client._connection._command_tree
    assert tree is not None
    await tree._call(interaction)

"""The gateway events that are forwarded, and what can be read from them before they are parsed."""

from enum import StrEnum
from typing import Any

import discord

from bot.discord_ui.api.failures import FAILURES
from bot.discord_ui.api.internals import payloads
from bot.discord_ui.views.cards import Target
from bot.runtime.cluster.bus import ForwardedEvent


class GatewayEvent(StrEnum):
    REACTION_ADD = "MESSAGE_REACTION_ADD"
    REACTION_REMOVE = "MESSAGE_REACTION_REMOVE"
    MESSAGE = "MESSAGE_CREATE"
    INTERACTION = "INTERACTION_CREATE"


REACTIONS = (GatewayEvent.REACTION_ADD, GatewayEvent.REACTION_REMOVE)


def author(data: Any) -> int:
    person = data.get("author") or data.get("user") or data.get("member", {}).get("user")
    return int(person["id"] if person else data["user_id"])


def command(interaction: Any) -> str | None:
    """The subcommand that was typed, by its English name."""
    return next((option["name"] for option in interaction.get("data", {}).get("options", ())), None)


def target(forwarded: ForwardedEvent) -> Target | None:
    """What a click names."""
    if forwarded.event != GatewayEvent.INTERACTION or "custom_id" not in forwarded.data["data"]:
        return None
    return Target.decode(forwarded.data["data"]["custom_id"]) or Target("")


async def defer(interaction: discord.Interaction) -> None:
    """Both ends may try, and Discord takes the first. Either way the answer comes as a follow-up."""
    try:
        if interaction.type is discord.InteractionType.application_command:
            await interaction.response.defer(ephemeral=True)
        else:
            await interaction.response.defer()
    except FAILURES:
        payloads.note_deferred(interaction)

"""The gateway events that are handed over, and what can be read from them before they are parsed."""

from enum import StrEnum
from typing import Any

import discord

from bot.discord_ui import internals
from bot.discord_ui.cards import Target
from bot.discord_ui.failures import FAILURES
from bot.runtime.exchange import Parcel


class Event(StrEnum):
    REACTION_ADD = "MESSAGE_REACTION_ADD"
    REACTION_REMOVE = "MESSAGE_REACTION_REMOVE"
    MESSAGE = "MESSAGE_CREATE"
    INTERACTION = "INTERACTION_CREATE"


REACTIONS = (Event.REACTION_ADD, Event.REACTION_REMOVE)


def author(data: Any) -> int:
    person = data.get("author") or data.get("user") or data.get("member", {}).get("user")
    return int(person["id"] if person else data["user_id"])


def target(parcel: Parcel) -> Target | None:
    """What a click names."""
    if parcel.event != Event.INTERACTION or "custom_id" not in parcel.data["data"]:
        return None
    return Target.decode(parcel.data["data"]["custom_id"]) or Target("")


async def defer(interaction: discord.Interaction) -> None:
    """Both ends may try, and Discord takes the first. Either way the answer comes as a follow-up."""
    try:
        if interaction.type is discord.InteractionType.application_command:
            await interaction.response.defer(ephemeral=True)
        else:
            await interaction.response.defer()
    except FAILURES:
        internals.note_deferred(interaction)

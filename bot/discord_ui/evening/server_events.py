"""Mirrors a plan as one of the server's scheduled events, where the bot may. Nothing depends on it."""

import contextlib
from datetime import UTC, datetime, timedelta
from typing import Any

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import is_refusal
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.evening import plan_cards
from bot.runtime.calendar import Plan
from bot.text.catalogue import translator

LENGTH = timedelta(hours=3)
TRIES = 3


async def mirror(api: Api, guild: discord.Guild, plan: Plan) -> int | None:
    """Returns the event's id. One that is held elsewhere starts and ends by itself, unlike one in voice."""
    if guild.me is None or not guild.me.guild_permissions.create_events:
        return plan.event
    say, start, link = (
        translator(plan.language),
        datetime.fromtimestamp(plan.starts_at, UTC),
        plan_cards.link(plan),
    )
    details: dict[str, Any] = {
        "name": say("plan-title", game=say(f"{plan.game}-title")),
        "description": say("plan-event", link=link),
        "entity_type": discord.EntityType.external,
        "privacy_level": discord.PrivacyLevel.guild_only,
        "location": link,
        "start_time": start,
        "end_time": start + LENGTH,
    }

    async def make_or_move() -> discord.ScheduledEvent:
        # An earlier try may have made it without hearing so.
        events = await guild.fetch_scheduled_events(with_counts=False)
        ours = next((event for event in events if event.id == plan.event or event.location == link), None)
        return await (ours.edit(**details) if ours else guild.create_scheduled_event(**details))

    try:
        return (await api.call(Priority.EDIT, make_or_move, tries=TRIES)).id
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        return plan.event


async def remove(api: Api, plan: Plan) -> None:
    if event := plan.event:
        with contextlib.suppress(discord.NotFound, discord.Forbidden):
            await api.call(Priority.EDIT, lambda: api.rest.delete_event(plan.guild, event), tries=TRIES)

"""Finds a message by its key in a channel's history, so that one which may have been sent is not repeated."""

import hashlib
from datetime import UTC, datetime

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import retry
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Card

CLOCK_SKEW_SECONDS = 120
HISTORY_PAGE = 100
HISTORY_PAGES = 20
TRIES = 5


async def find(api: Api, place: int, key: str, since: float, priority: Priority) -> discord.Message | None:
    """A refusal is raised, since it does not show that the message is absent."""
    after = discord.utils.time_snowflake(datetime.fromtimestamp(since - CLOCK_SKEW_SECONDS, UTC))
    channel = api.channel(place)

    async def read() -> list[discord.Message]:
        return [sent async for sent in channel.history(limit=HISTORY_PAGE, after=discord.Object(after))]

    for _ in range(HISTORY_PAGES):
        page = await api.limiter.call(priority, read, rises_to=Priority.SECRET)
        for sent in page:
            if sent.author == api.client.user and cards.key_of(sent) == key:
                return sent
        if len(page) < HISTORY_PAGE:
            break
        after = max(sent.id for sent in page)
    return None


async def send_once(api: Api, place: int, card: Card, name: str, since: float | None) -> int:
    """For a message of no table. `name` is its alone, and `since` is when it may first have been sent."""
    key = hashlib.sha256(name.encode()).hexdigest()[:16]

    async def attempt() -> discord.Message:
        earlier = None if since is None else await find(api, place, key, since, Priority.EDIT)
        return earlier or await api.limiter.call(
            Priority.EDIT,
            lambda: api.channel(place).send(
                **cards.first_arguments(card, key), nonce=key, silent=card.silent
            ),
            rises_to=Priority.SECRET,
        )

    return (await retry(attempt, TRIES)).id

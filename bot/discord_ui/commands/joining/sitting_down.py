"""What any table asks of a person who sits down at it."""

import re
from typing import Any

import discord

from bot.core.commands import Refusal
from bot.core.game import Game
from bot.discord_ui.commands.request import Request
from bot.discord_ui.views import seats
from bot.runtime import actions
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.engine import Engine, busy_in
from bot.text.plain import clean_name

# Seats' emoji and those that the story puts beside a mafioso and a lover, unless part of another emoji.
_RESERVED_EMOJI = re.compile(rf"(?<!\u200d)[{seats.EMOJI}🔪🦹💘](?!\ufe0f?\u200d)\ufe0f?")


def names_of(request: Request) -> tuple[str, str]:
    """The person's display name, with nothing in it that could pass for a seat, and their username."""
    return names_for(request.engine.games[request.game].game, request.interaction.user)


def names_for(game: Game[Any], user: discord.User | discord.Member) -> tuple[str, str]:
    name = clean_name(user.display_name)
    return clean_name(_RESERVED_EMOJI.sub(" ", name)) if game.secretive else name, user.name


async def make_free(request: Request, bus: ClusterBus | None, table: int = 0) -> Refusal | None:
    """A tutorial gives way to a real game, and so does a seat that a rematch has given them."""
    engine, user = request.engine, request.user
    other = engine.tables.busy_at(user, request.game)
    if other and other.table.in_dms:
        await engine.change(other, actions.stop)
    elif other and other.table.id != table and (seated := other.table.occupant(user)) and seated.tapped_at:
        await engine.change(other, lambda draft: None if draft.playing else actions.leave(draft, user))
    return await busy_elsewhere(request, bus, table)


async def those_busy(engine: Engine, bus: ClusterBus | None, users: list[int], game: str) -> set[int]:
    places = await bus.places(users) if bus else {}
    elsewhere = {user for user, own in places.items() if any(p.busy and p.game == game for p in own)}
    return elsewhere | {user for user in users if engine.tables.busy_at(user, game)}


async def busy_elsewhere(request: Request, bus: ClusterBus | None, table: int = 0) -> Refusal | None:
    """At another table than this one, in any process."""
    for place in (await bus.places([request.user]))[request.user] if bus else ():
        if place.busy and place.game == request.game and place.table != table:
            return busy_in(place.channel, place.guild)
    other = request.engine.tables.busy_at(request.user, request.game)
    return busy_in(other.table.channel, other.table.guild) if other and other.table.id != table else None

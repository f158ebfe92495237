"""What any table asks of a person who sits down at it."""

import re

from bot.core.commands import Refusal
from bot.discord_ui.commands.request import Request
from bot.discord_ui.views import seats
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.engine import busy_in
from bot.text.plain import clean_name

# Seats' emoji and those that the story puts beside a mafioso and a lover, unless part of another emoji.
_RESERVED_EMOJI = re.compile(rf"(?<!\u200d)[{seats.EMOJI}🔪🦹💘](?!\ufe0f?\u200d)\ufe0f?")


def names_of(request: Request) -> tuple[str, str]:
    """The person's display name, with nothing in it that could pass for a seat, and their username."""
    name = request.name
    if request.engine.games[request.game].game.secretive:
        name = clean_name(_RESERVED_EMOJI.sub(" ", name))
    return name, request.interaction.user.name


async def busy_elsewhere(request: Request, bus: ClusterBus | None, table: int = 0) -> Refusal | None:
    """At another table than this one, in any process."""
    for place in (await bus.places([request.user]))[request.user] if bus else ():
        if place.busy and place.game == request.game and place.table != table:
            return busy_in(place.channel, place.guild)
    other = request.engine.tables.busy_at(request.user, request.game)
    return busy_in(other.table.channel, other.table.guild) if other and other.table.id != table else None

"""Whether the rate limit has room for another table.

It is reckoned from what each table shows in public. The calls actually made would not do: whoever opens
lobbies could watch them for a sign that Cattani is still getting his ballot.
"""

from bot.core.table import Status
from bot.discord_ui.scene import Scene
from bot.discord_ui.wire import Wire

# However low the limit is set, the bot is of some use.
ALWAYS_ROOM_FOR = 5


def has_room(wire: Wire) -> bool:
    tables = [live for live in wire.engine.tables if live.table.status is not Status.OVER]
    rates = (wire.presenter(live).call_rate(Scene(live, None)) for live in tables)
    return len(tables) < ALWAYS_ROOM_FOR or sum(rates) < wire.gate.limit

"""Whether the rate limit has room for another table.

It is reckoned from what each table shows in public. The calls actually made would not do: whoever opens
lobbies could watch them for a sign that Cattani is still getting his ballot.
"""

from bot.core.table import Status
from bot.discord_ui.api.api import Api
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.context import ViewContext
from bot.runtime.engine import Engine

# However low the limit is set, the bot is of some use.
ALWAYS_ROOM_FOR = 5


def has_room(engine: Engine, api: Api, renderer: Renderer) -> bool:
    tables = [live for live in engine.tables if live.table.status is not Status.OVER]
    rates = (renderer.presenter(live).call_rate(ViewContext(live, None)) for live in tables)
    return len(tables) < ALWAYS_ROOM_FOR or sum(rates) < api.limiter.limit

"""Tells a table, once, that the bot cannot keep its dead quiet.

Only deaths, nightfall and messages in the channel lead here, and everyone can see those.
"""

from enum import StrEnum

from bot.discord_ui.api.api import Api
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import MessageSpec


class Notice(StrEnum):
    """The values are outbox topics."""

    TWO_FACTOR = "cannot-silence-two-factor"
    TEXT = "cannot-silence-text"
    VOICE = "cannot-silence-voice"


def tell(engine: Engine, api: Api, live: LiveTable, notice: Notice) -> None:
    told = {item.spec.topic for item in live.outbox.items}
    if notice in told or (notice is Notice.TEXT and Notice.TWO_FACTOR in told):
        return
    spec = MessageSpec(None, notice.value)
    api.tasks.spawn(engine.change_until_stored(live, lambda draft: draft.post_once(spec)))
